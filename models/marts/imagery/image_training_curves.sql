select
    level,
    split,
    generate_subscripts(training_loss, 1)::integer as epoch,
    unnest(training_loss) as training_loss,
    unnest(validation_loss) as validation_loss,
    unnest(training_error) as training_error,
    unnest(validation_error) as validation_error
from {{ ref('int_imagery__classifiers') }}
order by level, split, epoch
