-- Reads `pieces` and the variables that state_extract.py sets. Positions are in cells of 0.4°.
create table lines as
select
    list_position(getvariable('sources'), filename) - 1 as source,
    line[1] as kind,
    string_split(line[2:], ' ') as fields
from read_csv(getvariable('sources'), delim = '\t', quote = '', columns = {line: 'text'});

create table ways as
select
    source,
    row_number() over (partition by source order by fields[1]::bigint) as way,
    fields[2] as tags,
    string_split(fields[3][3:], ',n')::bigint[] as refs,
    regexp_matches(tags, '[T,]highway=(motorway|trunk|primary|secondary|tertiary|unclas|resid|living)')
        as is_road
from lines
where kind = 'w' and regexp_matches(tags, '[T,]highway=') and contains(fields[3], ',');

create table nodes as
with visits as (
    select source, is_road, unnest(refs) as ref, ref in (refs[1], refs[-1]) as is_end from ways
),
uses as (
    select source, ref, sum(is_road::int * (2 - is_end::int)) not in (0, 2) as is_junction
    from visits group by all
)
select
    uses.*,
    row_number() over (partition by uses.source order by ref) as node,
    fields[3][2:]::double * 0.78 / 0.4 as x,
    fields[4][2:]::double / 0.4 as y
from uses join lines on lines.source = uses.source and kind = 'n' and ref = fields[1]::bigint;

-- A piece is the disc round a junction that holds as many junctions as it should.
create table discs as
with junctions as (
    select source, list([x, y] order by node) as points from nodes where is_junction group by 1
)
select
    pieces.*,
    points[1 + floor(centre * len(points))::int] as middle,
    list_sort([sqrt((p[1] - middle[1]) ** 2 + (p[2] - middle[2]) ** 2) for p in points])[junctions]
        as radius,
    least(scale, if(quarter < 0, 0.45, 0.22) / radius) as zoom,
    town % getvariable('columns') + if(quarter < 0, 0.5, 0.26 + 0.48 * (quarter % 2)) as east,
    town // getvariable('columns') + if(quarter < 0, 0.5, 0.26 + 0.48 * (quarter // 2)) as north
from pieces join junctions using (source);

create macro scattered(piece, number) as (number // 1000 * 1000 + piece) * 1000 + number % 1000;

create table copied_ways as
with numbered as (
    select source, way, tags, list(node order by position) as nodes,
        arg_min(x, position) as x, arg_min(y, position) as y
    from (select *, unnest(refs) as ref, generate_subscripts(refs, 1) as position from ways)
    join nodes using (source, ref)
    group by all
)
select piece, scattered(piece, way) as id, tags, nodes
from discs join numbered using (source)
where (x - middle[1]) ** 2 + (y - middle[2]) ** 2 <= radius ** 2;

create table copied_nodes as
select
    piece, quarter, node, is_junction,
    scattered(piece, node) as id,
    east + zoom * ((x - middle[1]) * cos(angle) - (y - middle[2]) * sin(angle)) as x,
    north + zoom * ((x - middle[1]) * sin(angle) + (y - middle[2]) * cos(angle)) as y
from (select distinct piece, unnest(nodes) as node from copied_ways)
join discs using (piece)
join nodes using (source, node);

-- Thirty roads join each quarter of the largest town to each quarter beside it.
create table joining_roads as
with gates as (
    select
        quarter, axis, band,
        arg_max(id, if(axis = 1, x, y) * if(quarter & axis = 0, 1, -1)) as id
    from (
        select *, ntile(30) over (partition by quarter, axis order by if(axis = 1, y, x), id) as band
        from copied_nodes, (values (1), (2)) as axes (axis)
        where quarter >= 0 and is_junction
    )
    group by all
)
select list(id order by quarter) as refs from gates group by quarter & ~axis, axis, band;

create table buildings as
select piece, 400000 + 5 * node as number, x, y
from copied_nodes
where hash(id) % 1000 < (
    select 1000 * (getvariable('nodes_per_junction') * count_if(is_junction) / count(*) - 1) / 5
    from copied_nodes
);

-- Each corner of the grid starts a side that runs east (axis 0) and one that runs north.
create table sides as
select
    10000000000 + ((j * 100 + i) * 2 + axis) as side, i, j, axis, step,
    case step
        when 0 then 10000000000 + j * 100 + i
        when getvariable('vertices') then 10000000000 + (j + axis) * 100 + i + 1 - axis
        else 20000000000 + (side - 10000000000) * 1000 + step
    end as id,
    step / getvariable('vertices') as along,
    0.03 * least(along, 1 - along) * (hash(id) % 1000 / 500 - 1) as across
from range(getvariable('columns') + 1) as columns (i), range(getvariable('columns') + 1) as rows (j),
    range(2) as axes (axis), range(getvariable('vertices') + 1) as steps (step);

create macro node_line(id, x, y) as printf('n%d x%.7f y%.7f', id, 0.4 * x - 53, 0.4 * y - 28);
create macro way_line(id, tags, refs) as format('w{} {} Nn{}', id, tags, array_to_string(refs, ',n'));

create view objects (kind, id, line) as
select 1, id, node_line(id, x, y) from copied_nodes
union all
select 1, scattered(piece, number + corner) as id,
    node_line(id, x + 0.0004 + 0.0002 * cos(1.25 * corner), y + 0.0002 * sin(1.25 * corner))
from buildings, range(5) as corners (corner)
union all
select distinct 1, id, node_line(id, i + if(axis = 0, along, across), j + if(axis = 0, across, along))
from sides
union all
select 2, id, way_line(id, tags, [scattered(piece, node) for node in nodes]) from copied_ways
union all
select 2, scattered(piece, number) as id,
    way_line(id, 'Tbuilding=yes', [scattered(piece, number + c % 5) for c in range(6)])
from buildings
union all
select 2, 9000000000 + row_number() over (order by refs) as id, way_line(id, 'Thighway=primary', refs)
from joining_roads
union all
select 2, side, way_line(side, 'T', list(id order by step)) from sides group by side
union all
select distinct 3, town + 1, format(
    'r{0} Ttype=boundary,boundary=administrative,admin_level=8,name=Town%20%{0},population={1} '
    || 'Mw{2}@outer,w{3}@outer,w{4}@outer,w{5}@outer',
    town + 1, population, side, side + 1, side + 3, side + 200
)
from (
    select *, 10000000000 + 2 * (town // getvariable('columns') * 100 + town % getvariable('columns'))
        as side
    from pieces
);
