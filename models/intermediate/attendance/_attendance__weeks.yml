models:
  - name: int_attendance__times
    description: One row per moment within a period. Refuses a study whose periods hold none.
    columns:
      - {name: time_key, description: The number of the moment.}
      - {name: local_time, description: What the local clock showed.}
      - {name: day, description: The local date.}
      - {name: is_twice, description: Whether the clock showed this twice.}
      - {name: positions, description: The periods that it falls in.}
      - {name: slots, description: The slots that it stands for.}
      - {name: block, description: Numbers the runs of up to 64 moments of one day.}
      - {name: block_bit, description: The moment's own bit within its block.}

  - name: int_attendance__blocks
    description: One row per zone and block of moments with a reading.
    columns:
      - {name: zone_key, description: The number of the zone.}
      - {name: block, description: The block.}
      - {name: has_repeats, description: Whether some moment has several readings.}
      - {name: readings, description: "How many readings there are, repeats included."}
      - {name: total, description: Their sum.}

  - name: int_attendance__repeats
    description: One row per zone and moment with several readings.
    columns:
      - {name: zone_key, description: The number of the zone.}
      - {name: time_key, description: The number of the moment.}
      - {name: copies, description: How many there are.}
      - {name: versions, description: How many different counts they give.}
      - {name: count, description: The mean of the different counts.}
      - name: weight
        description: "How many readings they stand for: 2 in the hour that comes twice."

  - name: int_attendance__slots
    description: One row per zone, period and slot with a reading.
    columns:
      - {name: zone_key, description: The number of the zone.}
      - {name: position, description: "The period's place in the study, from 1."}
      - {name: slot, description: "The slot of the week; 0 starts on Monday at 00:00."}
      - {name: mean_count, description: The mean reading.}

  - name: int_attendance__filled
    description: One row per missing slot of the weeks whose gaps are all short.
    columns:
      - {name: zone_key, description: The number of the zone.}
      - {name: position, description: "The period's place in the study, from 1."}
      - {name: slot, description: "The slot of the week; 0 starts on Monday at 00:00."}
      - {name: mean_count, description: Interpolated between the nearest slots on either side.}

  - name: int_attendance__weeks
    description: One row per zone and period.
    columns:
      - {name: zone_key, description: The number of the zone.}
      - {name: zone_id, description: The zone.}
      - {name: position, description: "The period's place in the study, from 1."}
      - {name: period, description: The period.}
      - {name: status, description: "classified, flat or incomplete."}
      - {name: missing_slots, description: Slots with no reading.}
      - {name: mean_count, description: "The mean over the slots, unless incomplete."}
      - {name: sd_count, description: "Their population standard deviation, if classified."}
      - {name: signature, description: "Numbers the classified weeks, from 1."}
