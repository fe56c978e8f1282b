with

sizes as (
    select
        class_id,
        count(*)::integer as signatures,
        sum(count(*)) over () as all_signatures
    from {{ ref('int_attendance__members') }}
    group by class_id
)

select
    sizes.class_id,
    sizes.signatures,
    sizes.signatures / sizes.all_signatures as share,
    {{ is_large_class('sizes.signatures', 'sizes.all_signatures', 'settings') }} as is_large
from sizes
cross join {{ source('attendance', 'attendance_label_settings') }} as settings
