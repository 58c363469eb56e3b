// Evidence: ALS.
#pragma once

#include "GameFramework/Pawn.h"

class UCapsuleComponent;
class UCharacterMovementComponent;
class USkeletalMeshComponent;

class ACharacter : public APawn
{
	STAND_IN_CLASS(ACharacter, APawn)
	ACharacter();

	USkeletalMeshComponent* GetMesh() const { return Mesh; }
	UCharacterMovementComponent* GetCharacterMovement() const { return CharacterMovement; }
	UCapsuleComponent* GetCapsuleComponent() const { return CapsuleComponent; }

private:
	USkeletalMeshComponent* Mesh;
	UCharacterMovementComponent* CharacterMovement;
	UCapsuleComponent* CapsuleComponent;
};
