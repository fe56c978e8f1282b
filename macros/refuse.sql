{#
    Stops the build with a message for the user. `message` is a SQL expression that names the
    cause and the cure; `cityprint build` prints it alone and exits with status 2.
#}
{% macro refuse(message) -%}
    error('InputError: ' || ({{ message }}))
{%- endmacro %}
