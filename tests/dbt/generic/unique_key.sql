{# A model's grain: these columns are never NULL, and no two rows share them. #}
{% test unique_key(model, columns) %}

select {{ columns | join(', ') }}
from {{ model }}
group by all
having count(*) > 1 or {{ columns | join(' is null or ') }} is null

{% endtest %}
