# Currents: one delivers crates over a weir, and one clears the last gap unless a crate waits beyond it.
areas:
  - id: goods_inward
    name: area.goods_inward
    description: area.goods_inward.about
    tilesetId: dungeon-brown-brick
    grid: |-
      ################
      ####S.=__n__=..#
      #######__#___..#
      #############.##
      #_n___###_>>>>_#
      ###___###____.##
      ###_>>>+>v_=..##
      ###____##v_#..##
      ###=#...._...###
      ###...###___####
      ###.#####___..##
      ###S#####___####
      ################
    playerSpawn: { x: 3, y: 10, direction: North }
    interactiveObjects:
      - { id: up, type: stairs, x: 3, y: 11, data: { destinationLevel: "maze:9" } }
      - { id: back_stairs, type: stairs, x: 4, y: 1, data: { destinationLevel: "maze:9" } }
      - { id: crate, type: crate, x: 4, y: 4 }
      - { id: crate_2, type: crate, x: 5, y: 7 }
      - { id: wheel, type: wheel, x: 5, y: 8, data: { direction: North } }
      - { id: wheel_2, type: wheel, x: 12, y: 6, data: { direction: North } }
      - { id: wheel_3, type: wheel, x: 13, y: 2, data: { direction: West } }
      - { id: drain, type: drain, x: 7, y: 2, data: { direction: West } }
      - { id: chest, type: chest, x: 1, y: 4, data: { gold: 14, items: [tea] } }
      - { id: chest_2, type: chest, x: 13, y: 10, data: { gold: 40, items: [bath_bomb, sandwich] } }
    eventAreas:
      - id: weir
        x: 7
        y: 8
        width: 2
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.goods_inward.weir }
      - id: queue
        x: 13
        y: 5
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.goods_inward.queue }
