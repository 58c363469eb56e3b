extends Spatial
# Three friends form a group and talk. A player walks up and goes again, Dara joins and leaves, and
# Eli walks into a wall that only Godot knows of.

const MingleWorld := preload("res://mingle_world.gdns")
const Person := preload("res://person.gd")

var mingle = MingleWorld.new()
var people := {}
var player: Person
var player_velocity := Vector3.ZERO
var player_yaw := -PI / 2


func _ready() -> void:
	var friends := [
		add_agent("Ana", Vector3(3, 0, -2)),
		add_agent("Ben", Vector3(2, 0, 3)),
		add_agent("Chen", Vector3(-1, 0, -3)),
	]
	var chat: int = mingle.add_group(Vector3.ZERO, friends)
	mingle.set_dialogue(chat, ["greeting.ogg", "question.ogg", "answer.ogg"], 2.0)
	var dara := add_agent("Dara", Vector3(7, 0, 0))
	player = add_person("Player", Vector3(-7, 0, 0))
	player.id = mingle.add_user(player.translation)

	add_secret_wall(Vector3(0, 1, -8))
	mingle.go_to(add_agent("Eli", Vector3(0, 0, -6)), Vector3(0, 0, -12))

	yield(after(8), "timeout")
	print_ring(friends)
	player_velocity = Vector3.RIGHT * 1.3
	yield(after(4.1), "timeout")
	player_velocity = Vector3.ZERO
	mingle.join_group(dara, chat)
	yield(after(8), "timeout")
	mingle.leave_group(dara)
	mingle.go_to(dara, Vector3(6, 0, 3))
	player_velocity = Vector3.LEFT * 1.3
	player_yaw = PI / 2
	yield(after(8), "timeout")
	print("the end")
	get_tree().quit()


# One exchange a frame: real poses go in, and wanted velocities and events come out.
func _physics_process(delta: float) -> void:
	for person in people.values():
		mingle.report_pose(person.id, person.translation, person.rotation.y)
	mingle.move_user(player.id, player.translation, player.rotation.y)

	mingle.step(delta)

	for person in people.values():
		var wanted: Dictionary = mingle.get_wanted(person.id)
		person.drive(wanted.velocity, wanted.yaw, delta)
	player.drive(player_velocity, player_yaw, delta)
	for event in mingle.take_events():
		var subject: String = people[event.agent].name if event.agent else "-"
		print("%5.1f s  %s %s %s" % [event.time, subject, event.kind, event.detail])


func add_person(person_name: String, position: Vector3) -> Person:
	var person := Person.new()
	person.name = person_name
	person.translation = position
	add_child(person)
	return person


func add_agent(person_name: String, position: Vector3) -> int:
	var person := add_person(person_name, position)
	person.id = mingle.add_agent(position)
	people[person.id] = person
	return person.id


func add_secret_wall(position: Vector3) -> void:
	var collider := CollisionShape.new()
	collider.shape = BoxShape.new()
	collider.shape.extents = Vector3(8, 1, 0.2)
	var wall := StaticBody.new()
	wall.translation = position
	wall.add_child(collider)
	add_child(wall)


func after(seconds: float) -> SceneTreeTimer:
	return get_tree().create_timer(seconds)


# Measures Godot's own bodies: how far each is from the next, and how far it faces off the centre.
func print_ring(ids: Array) -> void:
	for index in ids.size():
		var body: Person = people[ids[index]]
		var gap := body.translation.distance_to(people[ids[index - 1]].translation)
		var turn := rad2deg((-body.transform.basis.z).angle_to(-body.translation))
		print("ring: %.3f %.1f" % [gap, turn])
