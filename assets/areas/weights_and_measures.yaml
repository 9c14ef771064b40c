# Plates: a crate holds a gate open only while it rests. The second gate has two, and only one gives its crate back.
areas:
  - id: weights_and_measures
    name: area.weights_and_measures
    description: area.weights_and_measures.about
    tilesetId: dungeon-grey-brick
    grid: |-
      ##################
      ##########..=_n__#
      ##########..__#__#
      ##########.#####=#
      #########__<<<_#.#
      #########____^_#S#
      #########...#^_###
      #.......#.###__###
      #.___#.....=___###
      #.___#.####____###
      #._>>>>+>>____####
      #.=__########n####
      #.##########__####
      #S################
      ##################
    playerSpawn: { x: 1, y: 9, direction: East }
    interactiveObjects:
      - { id: up, type: stairs, x: 1, y: 13, data: { destinationLevel: "maze:19" } }
      - { id: back_stairs, type: stairs, x: 16, y: 5, data: { destinationLevel: "maze:19" } }
      - { id: crate, type: crate, x: 3, y: 8 }
      - { id: crate_2, type: crate, x: 14, y: 8 }
      - { id: water, type: water, x: 2, y: 8, data: { level: low } }
      - { id: plate, type: plate, x: 4, y: 10, data: { opens: [first_gate] } }
      - { id: first_gate, type: gate, x: 5, y: 7 }
      - { id: wheel, type: wheel, x: 6, y: 9, data: { direction: South } }
      - { id: plate_2, type: plate, x: 12, y: 9, data: { opens: [second_gate] } }
      - { id: plate_3, type: plate, x: 13, y: 6, data: { opens: [second_gate] } }
      - { id: second_gate, type: gate, x: 9, y: 7, data: { direction: South } }
      - { id: wheel_2, type: wheel, x: 11, y: 6, data: { direction: North } }
      - { id: wheel_3, type: wheel, x: 11, y: 2, data: { direction: East } }
      - { id: water_2, type: water, x: 13, y: 2, data: { level: low } }
      - { id: drain, type: drain, x: 15, y: 1, data: { direction: North } }
      - { id: chest, type: chest, x: 12, y: 12, data: { gold: 60, items: [bath_bomb, wax] } }
    eventAreas:
      - id: one_way
        x: 6
        y: 8
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.weights_and_measures.one_way }
      - id: cuts
        x: 8
        y: 8
        width: 2
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.weights_and_measures.cuts }
