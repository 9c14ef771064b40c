# A puzzle: three levers throw three gates between them. The outer two open the way.
areas:
  - id: valve_room
    name: area.valve_room
    description: area.valve_room.about
    tilesetId: dungeon-grey-stone
    grid: |-
      ###############
      #.......#######
      #.~...~.#####.#
      #.C.....D.D.D.#
      #.G...G.#####.#
      #.......#######
      ####.##########
      ####S##########
      ###############
    playerSpawn: { x: 4, y: 6, direction: North }
    npcSpawns:
      - { id: weir, x: 3, y: 3 }
      - { id: ullage, x: 1, y: 5 }
    interactiveObjects:
      - { id: up, type: stairs, x: 4, y: 7, data: { destinationLevel: "maze:12" } }
      - { id: first, type: door, x: 8, y: 3, state: locked }
      - { id: second, type: door, x: 10, y: 3, state: open }
      - { id: third, type: door, x: 12, y: 3, state: locked }
      - { id: left, type: switch, x: 2, y: 0, data: { opens: [first, second] } }
      - { id: middle, type: switch, x: 4, y: 0, data: { opens: [first], variableName: chairman } }
      - { id: right, type: switch, x: 6, y: 0, data: { opens: [second, third] } }
      - { id: spares, type: chest, x: 13, y: 2, data: { gold: 45, items: [wax, tea] } }
      - { id: lunchbox, type: chest, x: 13, y: 4, data: { items: [fruitcake, bath_bomb] } }
    encounterZones:
      - { id: west_drip, x: 2, y: 2, encounterId: toad_hole, triggerType: random, triggerChance: 30% }
      - { id: east_drip, x: 6, y: 2, encounterId: marsh_gas, triggerType: random, triggerChance: 30% }
    eventAreas:
      - id: middle_lever
        x: 4
        y: 1
        events:
          - id: applause
            trigger: on-exit
            oneTime: true
            preconditions:
              - { type: GlobalVariableIs, variableName: chairman, expectedValue: true }
            actions:
              - { type: ShowMessage, message: area.valve_room.applause }
