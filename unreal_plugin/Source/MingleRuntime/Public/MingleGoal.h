#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "UObject/ObjectPtr.h"
#include "MingleGoal.generated.h"

class AActor;

UENUM(BlueprintType)
enum class EMingleGoalKind : uint8
{
	/** Stands, but makes way for others. */
	Stay,
	/** Walks to Location and stops. */
	MoveTo,
	/** Walks to within Distance of Location and stops. */
	Approach,
	/** Walks toward Location, and is destroyed within Distance of it. */
	Exit,
	/** Comes to within Distance of Location, with a crowd. */
	Gather,
	/** Walks about within Distance of Location. */
	Wander,
	/** Forms, joins and leaves groups within Distance of Location. */
	Mingle,
	/** Runs to ground that is Distance from Location. */
	Flee,
	/** Uses the Mingle Place that is its Target. */
	UsePlace,
	/** Uses any place of Place Kind that has room, and prefers a near one. */
	UseAnyPlace,
	/** Keeps Distance from its Target, which is an agent or a player's pawn. */
	Follow,
	/** Keeps Distance from the first player. */
	FollowPlayer,
	/** Goes through the Mingle Routine that is its Target. */
	Routine
};

/** Any goal, as data. Fields that its kind does not name are ignored. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleGoal
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Goal")
	EMingleGoalKind Kind = EMingleGoalKind::Stay;

	/** Relative to the routine, source or agent that holds the goal. In a call or a task, it is in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Goal", meta = (MakeEditWidget = true))
	FVector Location = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Goal", meta = (ClampMin = 0, ForceUnits = "cm"))
	float Distance = 100.0f;

	/** Whether Move To and Approach end with a turn to Yaw. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Goal")
	bool bHasYaw = false;

	/** Relative to the same as Location. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Goal", meta = (EditCondition = "bHasYaw", ForceUnits = "deg"))
	float Yaw = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Goal")
	TObjectPtr<AActor> Target = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Goal")
	FName PlaceKind;
};
