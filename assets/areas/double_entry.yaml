# Two basins at opposite levels: each is laid out dry while the other is crossed, one move ahead.
areas:
  - id: double_entry
    name: area.double_entry
    description: area.double_entry.about
    tilesetId: dungeon-grey-stone
    grid: |-
      #################
      #..........##S###
      #.########=##.###
      #.._....#___#.=_#
      #.___.#.#___#.#_#
      #.___##...._..#_#
      #.___###.___#####
      #.___=.#____#####
      #.._.....___n_###
      ######.##########
      ######.##########
      ######S##########
      #################
    playerSpawn: { x: 6, y: 9, direction: North }
    interactiveObjects:
      - { id: up, type: stairs, x: 6, y: 11, data: { destinationLevel: "maze:14" } }
      - { id: back_stairs, type: stairs, x: 13, y: 1, data: { destinationLevel: "maze:14" } }
      - { id: crate, type: crate, x: 2, y: 5 }
      - { id: crate_2, type: crate, x: 11, y: 8 }
      - { id: water, type: water, x: 9, y: 6, data: { level: low } }
      - { id: wheel, type: wheel, x: 4, y: 8, data: { direction: North } }
      - { id: wheel_2, type: wheel, x: 5, y: 4, data: { direction: West } }
      - { id: drain, type: drain, x: 15, y: 5, data: { direction: South } }
      - { id: chest, type: chest, x: 13, y: 8, data: { gold: 50, items: [coffee] } }
    eventAreas:
      - id: audit
        x: 7
        y: 8
        width: 2
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.double_entry.audit }
      - id: cloister
        x: 1
        y: 1
        width: 2
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.double_entry.cloister }
