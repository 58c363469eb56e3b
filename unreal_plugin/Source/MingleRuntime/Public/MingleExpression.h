#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "UObject/ObjectPtr.h"
#include "MingleExpression.generated.h"

class AActor;

/** An agent's part in its group's present turn. */
UENUM(BlueprintType)
enum class EMingleConversationRole : uint8
{
	/** It is in no group, or nobody there speaks. */
	None,
	Speaker,
	/** It is spoken to, and is likely to speak next. */
	Addressee,
	Listener
};

/** A moment at which to start a montage. */
UENUM(BlueprintType)
enum class EMingleExpressionCue : uint8
{
	None,
	/** A listener nods. The animation graph node shows this by itself. */
	Nod,
	/** A speaker stresses a word with a gesture. */
	Beat,
	Greeting,
	Farewell
};

/** An agent's body language, to be added to its pose and its gaze. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleExpression
{
	GENERATED_BODY()

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	EMingleConversationRole ConversationRole = EMingleConversationRole::None;

	/** The time since the present turn began, or 0 without a role. Server only. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression", meta = (ForceUnits = "s"))
	float TurnElapsed = 0.0f;

	/** The time until that turn ends, or -1 if that is not known. Server only. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression", meta = (ForceUnits = "s"))
	float TurnRemaining = -1.0f;

	/** The latest cue, for as long as its motion lasts. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	EMingleExpressionCue Cue = EMingleExpressionCue::None;

	/** How large the cue's motion should be, from 0 to 1. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	float CueStrength = 0.0f;

	/** The agent or the player's pawn that a greeting or a farewell is for. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	TObjectPtr<AActor> CueTarget = nullptr;

	/** The pitch to add to the head, from -9 to 0. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression", meta = (ForceUnits = "deg"))
	float Nod = 0.0f;

	/** A speaker's murmuring mouth, from 0 to 1. VHFaceAnimation shows it when it has nothing better. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	float MouthOpen = 0.0f;

	/** The centimetres by which to move the pelvis while the feet stay put. X is forward, and Y is to the right. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	FVector Sway = FVector::ZeroVector;

	/** The leg that bears the weight, from -1 for the left to 1 for the right. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression")
	float WeightShift = 0.0f;

	/** The turn of the shoulders to the right, in a squeeze. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Expression", meta = (ForceUnits = "deg"))
	float ShoulderYaw = 0.0f;
};
