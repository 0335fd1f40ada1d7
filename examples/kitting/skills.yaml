version: 1
services:
  - name: advance_conveyor
    description: takes the full tray away, and brings an empty one
    service: conveyor/advance
    changes_table: true
    stand_in: true
  - name: weigh
    description: gives the weight of what is in the tray, in grams
    service: scale/weigh
    stand_in: 50
