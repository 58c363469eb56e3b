#include "Session/MingleGoals.h"

#include "Level/MingleBody.h"
#include "Library/MingleErrors.h"
#include "MingleDirectingActor.h"
#include "Session/MingleAgents.h"
#include "Session/MingleUsers.h"
#include "VHSocialGroups.h"

FMingleSubject FMingleGoals::SubjectOf(const FMingleGoal& Goal)
{
	const AActor* Target = Goal.Target;
	if (!Mingle::HasSubject(Goal.Kind) || !Mingle::FindTargetProblem(Goal).IsEmpty())
	{
		return {};
	}
	if (Goal.Kind == EMingleGoalKind::FollowPlayer)
	{
		return {Users.GetFirst(), true};
	}
	if (Goal.Kind == EMingleGoalKind::Follow)
	{
		const MingleUserId User = Users.IdOf(Target);
		return {User != 0 ? User : Agents.Admit(Target), User != 0};
	}
	return {Cast<AMingleDirectingActor>(Target)->GetLibraryId(), false};
}

bool FMingleGoals::Give(MingleAgentId Id, const FMingleGoal& Goal, const TCHAR* Call)
{
	const FMingleSubject Subject = SubjectOf(Goal);
	if (Mingle::HasSubject(Goal.Kind) && Subject.Id == 0)
	{
		FString Problem = Mingle::FindTargetProblem(Goal);
		if (Problem.IsEmpty())
		{
			Problem = FString::Printf(TEXT("was refused, because %s is not in Mingle's simulation"),
				Goal.Kind == EMingleGoalKind::FollowPlayer ? TEXT("the first player") : *Mingle::NameOf(Goal.Target));
		}
		Mingle::Warn(Agents.FindActor(Id), FString::Printf(TEXT("%s %s."), Call, *Problem));
		return false;
	}
	const MingleGoal Whole = Mingle::ToGoal(Goal, FTransform(), Subject);
	const MingleStatus Status = mingle_set_goal(Core, Id, &Whole);
	return Status == MINGLE_STATUS_OK ||
		Mingle::Succeeded(Status, Agents.FindActor(Id), *FString::Printf(TEXT("%s was refused"), Call));
}

void FMingleGoals::StartNewcomers()
{
	// Finding a leader may admit that agent, and so add to the list.
	const TArray<MingleAgentId> Due = MoveTemp(Agents.Newcomers);
	Agents.Newcomers.Reset();
	for (const MingleAgentId Id : Due)
	{
		if (!Start(Id))
		{
			Agents.Newcomers.Add(Id);
		}
	}
}

bool FMingleGoals::Start(MingleAgentId Id)
{
	const UVHSocialGroups* Agent = Agents.Find(Id);
	uint32_t Orders = 0;
	if (!Agent || Agent->StartingGoal.Kind == EMingleGoalKind::Stay ||
		mingle_get_last_order(Core, Id, &Orders) != MINGLE_STATUS_OK || Orders != 0)
	{
		return true;
	}
	FMingleGoal Goal = Agent->StartingGoal;
	if (Mingle::HasSubject(Goal.Kind) && Mingle::FindTargetProblem(Goal).IsEmpty() && SubjectOf(Goal).Id == 0)
	{
		return false;
	}
	const FRotator Rotation(0.0, Agent->GetOwner()->GetActorRotation().Yaw, 0.0);
	Goal.Location = Mingle::FeetOf(*Agent->GetOwner()) + Rotation.RotateVector(Goal.Location);
	Goal.Yaw += static_cast<float>(Rotation.Yaw);
	Give(Id, Goal, TEXT("its Starting Goal"));
	return true;
}
