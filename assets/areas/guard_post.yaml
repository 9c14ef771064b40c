# A vault: a patrol to slip past, a sentry with the key, and a trapped chest among honest ones.
areas:
  - id: guard_post
    name: area.guard_post
    description: area.guard_post.about
    tilesetId: dungeon-brown-brick
    grid: |-
      #############
      ####.....####
      ####.....####
      #BB###D###RR#
      #...#T..#...#
      #...D...D...#
      #...#...#...#
      ######.######
      ##.........##
      ######.######
      ######.######
      ######S######
      #############
    playerSpawn: { x: 6, y: 10, direction: North }
    npcSpawns:
      - { id: pruitt, x: 7, y: 4 }
      - { id: ullage, x: 1, y: 5 }
    interactiveObjects:
      - { id: up, type: stairs, x: 6, y: 11, data: { destinationLevel: "maze:7" } }
      - { id: vault, type: door, x: 6, y: 3, state: locked, data: { keyRequired: vault_key } }
      - { id: mess, type: door, x: 4, y: 5, state: open }
      - { id: armoury, type: door, x: 8, y: 5, state: closed }
      - { id: rations, type: chest, x: 4, y: 1, data: { items: [{ itemId: sandwich, quantity: 2 }] } }
      - { id: payroll, type: chest, x: 6, y: 1, data: { gold: 60, trapped: true } }
      - { id: ordnance, type: chest, x: 8, y: 1, data: { items: [bath_bomb, wax] } }
      - { id: footlocker, type: chest, x: 11, y: 5, state: locked, data: { gold: 30, items: [fruitcake] } }
      - { id: flask, type: item, x: 2, y: 8, data: { itemId: coffee } }
      - { id: polish, type: item, x: 11, y: 4, data: { itemId: wax } }
    encounterZones:
      - { id: patrol, x: 3, y: 8, encounterId: eels, triggerType: roaming, patrolTo: { x: 10, y: 8 } }
    eventAreas:
      - id: vault
        x: 4
        y: 1
        width: 5
        height: 2
        events:
          - id: smell
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.guard_post.vault }
