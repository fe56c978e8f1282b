{# Every row satisfies each condition. A NULL passes, as it does in a CHECK constraint. #}
{% test holds(model, conditions) %}

select *
from {{ model }}
where not ({{ conditions | join(') or not (') }})

{% endtest %}
