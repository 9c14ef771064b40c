extends Area2D
## Opens the vault when the player steps on this plate, and pays them the first time.


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _on_body_entered(body: Node2D) -> void:
	if not body.is_in_group("player"):
		return
	GameManager.set_switch("vault", true)
	if not GameManager.get_flag("vault_paid"):
		GameManager.set_flag("vault_paid", true)
		GameManager.give_cents(500)
		GameManager.show_message("Five dollars were under the plate.")
