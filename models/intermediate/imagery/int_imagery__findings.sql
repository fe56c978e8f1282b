select
    1 as position,
    null::varchar as finding
