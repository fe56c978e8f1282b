seeds:
  - name: attendance_windows
    description: One row per window of the week after which a class may be named.
    columns:
      - {name: position, description: The order of windows within a name.}
      - {name: name, description: What a class that peaks here is called.}
      - {name: first_day, description: The first day; Monday is 1.}
      - {name: last_day, description: The last day.}
      - {name: from_hour, description: When it starts on each of those days.}
      - {name: until_hour, description: When it ends.}
