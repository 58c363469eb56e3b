// Goals and stimuli, as the library takes them.
#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "MingleEnums.h"
#include "MingleGoal.h"

/** The place, routine or leader that a goal names. Its id is 0 while that is not in play. */
struct FMingleSubject
{
	uint64 Id = 0;
	bool bIsUser = false;
};

using FMingleSubjectOf = TFunction<FMingleSubject(const FMingleGoal&)>;

namespace Mingle
{
bool HasSubject(EMingleGoalKind Kind);
bool HasLocation(EMingleGoalKind Kind);

/** What is wrong with a goal's Target, such as "needs a Mingle Place as its Target", or else nothing. */
FString FindTargetProblem(const FMingleGoal& Goal);

/** Frame is what the goal's location and yaw are relative to. */
MingleGoal ToGoal(const FMingleGoal& Goal, const FTransform& Frame, const FMingleSubject& Subject);

/** The number by which the library knows a kind of place. */
uint64 ToPlaceKind(FName Kind);

MingleStimulusDef ToStimulus(const FVector& Location, EMingleResponse Response, float Radius, float Seconds);
}
