-- At 60° N a degree of longitude is 55.6 km. With the axes swapped it would be twice that.
select st_distance_sphere(st_point(10, 60), st_point(11, 60)) as distance_m
where abs(distance_m - 55597) > 100
