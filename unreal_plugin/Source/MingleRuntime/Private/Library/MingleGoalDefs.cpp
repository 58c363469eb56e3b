#include "Library/MingleGoalDefs.h"

#include "Level/MingleLifetime.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleUnits.h"
#include "MinglePlace.h"
#include "MingleRoutine.h"

bool Mingle::HasSubject(EMingleGoalKind Kind)
{
	return Kind == EMingleGoalKind::UsePlace || Kind == EMingleGoalKind::Follow ||
		Kind == EMingleGoalKind::FollowPlayer || Kind == EMingleGoalKind::Routine;
}

bool Mingle::HasLocation(EMingleGoalKind Kind)
{
	return !HasSubject(Kind) && Kind != EMingleGoalKind::Stay && Kind != EMingleGoalKind::UseAnyPlace;
}

FString Mingle::FindTargetProblem(const FMingleGoal& Goal)
{
	const AActor* Target = Goal.Target;
	if (Goal.Kind == EMingleGoalKind::UsePlace && !Cast<AMinglePlace>(Target))
	{
		return TEXT("needs a Mingle Place as its target");
	}
	if (Goal.Kind == EMingleGoalKind::Routine && !Cast<AMingleRoutine>(Target))
	{
		return TEXT("needs a Mingle Routine as its target");
	}
	if (Goal.Kind == EMingleGoalKind::Follow && !Target)
	{
		return TEXT("needs an agent or a player's pawn as its target");
	}
	return FString();
}

MingleGoal Mingle::ToGoal(const FMingleGoal& Goal, const FTransform& Frame, const FMingleSubject& Subject)
{
	FMingleArea Disc;
	Disc.Shape = EMingleAreaShape::Ring;
	Disc.Centre = Frame.TransformPosition(Goal.Location);
	Disc.OuterRadius = Goal.Distance;

	MingleGoal Result = GoalAt(MINGLE_GOAL_KIND_STAY, Disc.Centre, Goal.Distance);
	Result.has_facing = Goal.bHasYaw;
	Result.facing = ToFacing(Frame.Rotator().Yaw + Goal.Yaw);
	switch (Goal.Kind)
	{
	case EMingleGoalKind::Stay:
		break;
	case EMingleGoalKind::MoveTo:
		Result.kind = Goal.bHasYaw ? MINGLE_GOAL_KIND_APPROACH : MINGLE_GOAL_KIND_GO_TO;
		Result.radius = 0.0f;
		break;
	case EMingleGoalKind::Approach:
		Result.kind = MINGLE_GOAL_KIND_APPROACH;
		break;
	case EMingleGoalKind::Exit:
		Result.kind = MINGLE_GOAL_KIND_EXIT;
		break;
	case EMingleGoalKind::Gather:
		Result.kind = MINGLE_GOAL_KIND_GATHER;
		break;
	case EMingleGoalKind::Wander:
		return GoalIn(MINGLE_GOAL_KIND_WANDER, Disc);
	case EMingleGoalKind::Mingle:
		return GoalIn(MINGLE_GOAL_KIND_MINGLE, Disc);
	case EMingleGoalKind::Flee:
		Result.kind = MINGLE_GOAL_KIND_FLEE;
		break;
	case EMingleGoalKind::UsePlace:
		Result.kind = MINGLE_GOAL_KIND_USE;
		Result.place = Subject.Id;
		break;
	case EMingleGoalKind::UseAnyPlace:
		Result.kind = MINGLE_GOAL_KIND_USE_ANY;
		Result.place_kind = ToPlaceKind(Goal.PlaceKind);
		break;
	case EMingleGoalKind::Follow:
	case EMingleGoalKind::FollowPlayer:
		Result.kind = MINGLE_GOAL_KIND_FOLLOW;
		(Subject.bIsUser ? Result.user : Result.agent) = Subject.Id;
		break;
	case EMingleGoalKind::Routine:
		Result.kind = MINGLE_GOAL_KIND_ROUTINE;
		Result.routine = Subject.Id;
		break;
	}
	return Result;
}

uint64 Mingle::ToPlaceKind(FName Kind)
{
	// Names that differ only in case are equal, and either spelling may come back.
	return Kind.IsNone() ? 0 : HashOfText(Kind.ToString().ToLower());
}

MingleStimulusDef Mingle::ToStimulus(const FVector& Location, EMingleResponse Response, float Radius, float Seconds)
{
	MingleStimulusDef Def = mingle_stimulus_def_default();
	Def.at = ToPosition(Location);
	Def.response = static_cast<MingleResponse>(Response);
	Def.radius = ToMetres(Radius);
	Def.seconds = Seconds;
	return Def;
}
