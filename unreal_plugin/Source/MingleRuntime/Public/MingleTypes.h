#pragma once

#include "CoreMinimal.h"
#include "MingleEnums.h"
#include "UObject/ObjectPtr.h"
#include "UObject/SoftObjectPtr.h"
#include "MingleTypes.generated.h"

class AActor;
class USoundBase;

/** An agent's body and personality. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleTraits
{
	GENERATED_BODY()

	/** Decides which lines of a dialogue the agent is given. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits")
	EMingleGender Gender = EMingleGender::Any;

	/** From 0, who keeps apart and says little, to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ClampMin = 0, ClampMax = 1))
	float Extraversion = 1.0f;

	/** An open agent stops for attractions, wanders further and looks around more. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ClampMin = 0, ClampMax = 1))
	float Openness = 0.5f;

	/** A conscientious agent walks more directly, and keeps to the costs of zones. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ClampMin = 0, ClampMax = 1))
	float Conscientiousness = 0.5f;

	/** An agreeable agent gives way first, nods more and interrupts less. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ClampMin = 0, ClampMax = 1))
	float Agreeableness = 0.5f;

	/** A neurotic agent keeps more distance, looks away sooner and reacts sooner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ClampMin = 0, ClampMax = 1))
	float Neuroticism = 0.5f;

	/** An agent gives way to one with a higher priority. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ClampMin = -5, ClampMax = 5))
	int32 Priority = 0;

	/** Whether it never steps aside while it stands, as a guard. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits")
	bool bImmovable = false;

	/** The preferred walking speed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ForceUnits = "cm/s"))
	float Speed = 130.0f;

	/** The room that the body needs. A root capsule that is wider takes its place. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ForceUnits = "cm"))
	float Radius = 25.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ForceUnits = "cm"))
	float Height = 175.0f;

	/** A body that is heavy for its height starts more slowly. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits", meta = (ForceUnits = "kg"))
	float Mass = 70.0f;

	/** Whether it stops to rest now and then on a long walk. Wanderers always do. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits")
	bool bTires = false;

	/** The hardest that the body can speed up, brake or swerve. The default leaves that to Speed, Mass and Height. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits",
		meta = (ClampMin = 20, ClampMax = 10000, ForceUnits = "cm/s^2"))
	float MaxAcceleration = 10000.0f;

	/** The fastest that the body can turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits",
		meta = (ClampMin = 20, ClampMax = 1440, ForceUnits = "deg/s"))
	float MaxTurnRate = 200.0f;

	/** The fastest that the body can step sideways or backward. With 0 it only walks forward. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Traits",
		meta = (ClampMin = 0, ClampMax = 1200, ForceUnits = "cm/s"))
	float MaxStrafeSpeed = 60.0f;
};

/** The shape of an area. */
UENUM(BlueprintType)
enum class EMingleAreaShape : uint8
{
	/** A rectangle along the world's axes. */
	Box,
	/** The ground between two circles. */
	Ring
};

/** A patch of ground, seen from above. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleArea
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Area")
	EMingleAreaShape Shape = EMingleAreaShape::Box;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Area")
	FVector Centre = FVector::ZeroVector;

	/** From a box's centre to its sides. Z is ignored. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Area", meta = (EditCondition = "Shape == EMingleAreaShape::Box"))
	FVector Extent = FVector(500.0, 500.0, 0.0);

	/** The radius of a ring's hole; 0 for a disc. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Area",
		meta = (EditCondition = "Shape == EMingleAreaShape::Ring", ForceUnits = "cm"))
	float InnerRadius = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Area",
		meta = (EditCondition = "Shape == EMingleAreaShape::Ring", ForceUnits = "cm"))
	float OuterRadius = 500.0f;
};

/** One speaker's turn in a dialogue. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleDialogueLine
{
	GENERATED_BODY()

	/** The face file for the speaker's VHFaceAnimation, as a path from the project's Content folder. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue")
	FString AnimationFile;

	/** The sound, which is loaded in the background when the dialogue is set up. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue")
	TSoftObjectPtr<USoundBase> Audiofile;

	/** The gender of the member who should speak the line. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue")
	EMingleGender Gender = EMingleGender::Any;

	/**
	 * How long the line lasts in game time. With 0 it lasts as long as its sound. With no sound either, it lasts until
	 * Finish Line, or for a minute.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue", meta = (ClampMin = 0, ForceUnits = "s"))
	float Seconds = 0.0f;

	/** The silence after the line, on top of the usual 0.2 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue", meta = (ClampMin = 0, ForceUnits = "s"))
	float Pause = 0.0f;

	/** The agent who speaks it. With none, the line is cast. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue")
	TObjectPtr<AActor> Speaker = nullptr;

	/** The member, or the player's pawn, at whom the speaker mostly looks. With none, it addresses everyone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue", meta = (EditCondition = "!bAddressesPlayer"))
	TObjectPtr<AActor> Addressee = nullptr;

	/** Whether the addressee is the first player. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Dialogue")
	bool bAddressesPlayer = false;

	bool operator==(const FMingleDialogueLine& Other) const
	{
		return AnimationFile == Other.AnimationFile && Audiofile == Other.Audiofile && Gender == Other.Gender &&
			Seconds == Other.Seconds && Pause == Other.Pause && Speaker == Other.Speaker &&
			Addressee == Other.Addressee && bAddressesPlayer == Other.bAddressesPlayer;
	}
};

/** Where an agent looks, and how the turn is shared out. Positive yaw is to the right, and positive pitch is up. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleGaze
{
	GENERATED_BODY()

	/** The agent, player's pawn or other actor that it looks at, if any. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Gaze")
	TObjectPtr<AActor> Target = nullptr;

	/** The point that it looks at, in the world. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Gaze")
	FVector Location = FVector::ZeroVector;

	/** The torso's turn from the body's facing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Gaze")
	FRotator Torso = FRotator::ZeroRotator;

	/** The head's turn from the torso. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Gaze")
	FRotator Head = FRotator::ZeroRotator;

	/** The eyes' turn from the head. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Gaze")
	FRotator Eyes = FRotator::ZeroRotator;

	/** From 0 for open eyes to 1 for closed. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Gaze")
	float Blink = 0.0f;
};
