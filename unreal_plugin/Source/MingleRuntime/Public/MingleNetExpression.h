#pragma once

#include "CoreMinimal.h"
#include "MingleExpression.h"
#include "MingleNetExpression.generated.h"

/** Body language as the server sends it. Each curve is a byte, which changes, and is sent, only if that would show. */
USTRUCT()
struct MINGLERUNTIME_API FMingleNetExpression
{
	GENERATED_BODY()

	UPROPERTY()
	EMingleConversationRole ConversationRole = EMingleConversationRole::None;

	UPROPERTY()
	EMingleExpressionCue Cue = EMingleExpressionCue::None;

	/** Counts the cues, so that one which follows another of its kind is still a change. */
	UPROPERTY()
	uint8 Cues = 0;

	UPROPERTY()
	int8 CueStrength = 0;

	UPROPERTY()
	TObjectPtr<AActor> CueTarget = nullptr;

	UPROPERTY()
	int8 Nod = 0;

	UPROPERTY()
	int8 MouthOpen = 0;

	UPROPERTY()
	int8 SwayX = 0;

	UPROPERTY()
	int8 SwayY = 0;

	UPROPERTY()
	int8 WeightShift = 0;

	UPROPERTY()
	int8 ShoulderYaw = 0;

	/** Takes everything but the count of cues and the times of the turn. */
	void Pack(const FMingleExpression& Expression);

	/** Moves the curves toward the values here for one frame, and copies the role and the cue. */
	void BlendInto(FMingleExpression& Expression, float DeltaTime) const;
};
