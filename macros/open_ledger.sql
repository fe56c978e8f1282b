{#
    Plain dbt writes in place, so no fingerprint can be trusted after it: clear them, and record
    the tables that it is about to make as cityprint's. `cityprint build` writes its own ledger
    when dbt is done.
#}
{% macro open_ledger() %}
    {% set names = [] %}
    {% for key in (selected_resources if execute else []) %}
        {% set node = graph.nodes.get(key) %}
        {% if node and node.resource_type in ('model', 'seed') %}
            {% do names.append((node.schema ~ '.' ~ node.alias) | lower) %}
        {% endif %}
    {% endfor %}

    update _cityprint.build set fingerprint = null;
    update _cityprint.objects set fingerprint = null;
    delete from _cityprint.objects where list_contains({{ names }}::varchar[], name);
    insert into _cityprint.objects select unnest({{ names }}::varchar[]), null, false;
{% endmacro %}
