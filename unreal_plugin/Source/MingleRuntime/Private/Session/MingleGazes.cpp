#include "Session/MingleGazes.h"

#include "GameFramework/Pawn.h"
#include "Library/MingleUnits.h"
#include "Session/MingleAgents.h"
#include "Session/MingleUsers.h"
#include "VHGazing.h"
#include "VHSocialGroups.h"

MingleStatus FMingleGazes::GazeAt(MingleAgentId Id, const FVector& Location)
{
	const MingleStatus Status = mingle_gaze_at_point(Core, Id, Mingle::ToPosition(Location));
	if (Status == MINGLE_STATUS_OK)
	{
		Followed.Remove(Id);
	}
	return Status;
}

MingleStatus FMingleGazes::GazeAt(MingleAgentId Id, AActor& Target)
{
	const MingleUserId User = Users.IdOf(&Target);
	const MingleAgentId Other = User == 0 ? Agents.Admit(&Target) : 0;
	if (User == 0 && Other == 0)
	{
		Followed.Add(Id, &Target);
		return MINGLE_STATUS_OK;
	}
	const MingleStatus Status = User != 0 ? mingle_gaze_at_user(Core, Id, User) : mingle_gaze_at_agent(Core, Id, Other);
	if (Status == MINGLE_STATUS_OK)
	{
		Followed.Remove(Id);
	}
	return Status;
}

MingleStatus FMingleGazes::GazeAhead(MingleAgentId Id)
{
	Followed.Remove(Id);
	return mingle_gaze_at_nothing(Core, Id);
}

MingleStatus FMingleGazes::Release(MingleAgentId Id)
{
	Followed.Remove(Id);
	return mingle_stop_gazing(Core, Id);
}

void FMingleGazes::Report()
{
	for (auto It = Followed.CreateIterator(); It; ++It)
	{
		const AActor* Target = It.Value().Get();
		if (!Target ||
			mingle_gaze_at_point(Core, It.Key(), Mingle::ToPosition(Target->GetActorLocation())) != MINGLE_STATUS_OK)
		{
			mingle_stop_gazing(Core, It.Key());
			It.RemoveCurrent();
		}
	}
}

void FMingleGazes::Show(const MingleAgentState& State, float DeltaTime) const
{
	const UVHSocialGroups* Agent = Agents.Find(State.id);
	UVHGazing* Gazing = Agent ? Agent->Gazing.Get() : nullptr;
	if (!Gazing)
	{
		return;
	}
	FMingleGaze Gaze;
	Gaze.Location = Mingle::ToLocation(State.gaze.point);
	Gaze.Torso = FRotator(0.0, Mingle::ToYaw(State.gaze.torso_yaw), 0.0);
	Gaze.Head = FRotator(State.gaze.head_pitch, Mingle::ToYaw(State.gaze.head_yaw), 0.0);
	Gaze.Eyes = FRotator(State.gaze.eye_pitch, Mingle::ToYaw(State.gaze.eye_yaw), 0.0);
	Gaze.Blink = State.gaze.blink;

	if (State.gaze.target == MINGLE_GAZE_TARGET_AGENT)
	{
		Gaze.Target = Agents.FindActor(State.gaze.target_id);
	}
	else if (State.gaze.target == MINGLE_GAZE_TARGET_USER)
	{
		Gaze.Target = Users.FindPawn(State.gaze.target_id);
	}
	else if (State.gaze.target == MINGLE_GAZE_TARGET_POINT)
	{
		Gaze.Target = Followed.FindRef(State.id).Get();
	}
	Gazing->Publish(Gaze, DeltaTime);
}
