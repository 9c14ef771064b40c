# A camp: the trader, the archivist, and a pantry that the first quest unlocks.
areas:
  - id: tea_room
    name: area.tea_room
    description: area.tea_room.about
    tilesetId: dungeon-cave
    grid: |-
      ###########
      #...#.....#
      #...D.X.T.#
      #...#.....#
      #####.U.C.#
      #..~#.....#
      K.~.D.....#
      #...###.###
      #######S###
      ###########
    playerSpawn: { x: 7, y: 7, direction: North }
    npcSpawns:
      - { id: maud, x: 7, y: 4 }
      - { id: ullage, x: 9, y: 3 }
    interactiveObjects:
      - { id: up, type: stairs, x: 7, y: 8, data: { destinationLevel: "maze:2" } }
      - { id: pantry, type: door, x: 4, y: 2, state: locked, data: { keyRequired: pantry_key } }
      - id: biscuit_tin
        type: chest
        x: 1
        y: 2
        data:
          gold: 20
          items: [fruitcake, { itemId: tea, quantity: 2 }]
      - { id: scullery, type: door, x: 4, y: 6, state: closed }
      - { id: lunch, type: item, x: 9, y: 6, data: { itemId: sandwich } }
      - { id: under_the_sink, type: chest, x: 1, y: 6, data: { gold: 8, items: [bath_bomb, salts] } }
    encounterZones:
      - { id: washing_up, x: 2, y: 6, encounterId: leeches, triggerType: enter }
    eventAreas:
      - id: scullery
        x: 1
        y: 5
        width: 3
        height: 3
        events:
          - id: rota
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.tea_room.rota }
