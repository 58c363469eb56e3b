extends KinematicBody
# A capsule that Godot's physics moves. Its origin is at its feet.

const ACCELERATION := 8.0

var id := 0
var velocity := Vector3.ZERO


func _init() -> void:
	var capsule := CapsuleShape.new()
	capsule.radius = 0.22
	capsule.height = 1.3
	var collider := CollisionShape.new()
	collider.shape = capsule
	collider.translation.y = 0.88
	collider.rotation_degrees.x = 90
	add_child(collider)

	# The headless server cannot make meshes.
	if OS.has_feature("Server"):
		return
	var look := MeshInstance.new()
	look.mesh = CapsuleMesh.new()
	look.mesh.radius = capsule.radius
	look.mesh.mid_height = capsule.height
	collider.add_child(look)


func drive(wanted_velocity: Vector3, yaw: float, delta: float) -> void:
	velocity = move_and_slide(velocity.move_toward(wanted_velocity, ACCELERATION * delta))
	rotation.y = yaw
