#include "VHSocialGroups.h"

#include "MinglePlace.h"
#include "MingleRoutine.h"
#include "Session/MingleOrders.h"
#include "Engine/World.h"
#include "Level/MingleLifetime.h"
#include "Level/MingleSmoothing.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleSubsystem.h"
#include "Net/UnrealNetwork.h"
#include "Session/MingleSession.h"
#include "SocialGroup.h"
#include "VHBodyLanguage.h"
#include "VHGazing.h"

namespace
{
void OrderGoal(const UVHSocialGroups& Agent, const TCHAR* Call, const MingleGoal& Goal)
{
	FMingleSession::OrderAgent(Agent.GetOwner(), Call,
		[Goal](FMingleSession& Session, uint64 Id) { return mingle_set_goal(Session.Core, Id, &Goal); });
}

FMingleGoal MakeGoal(EMingleGoalKind Kind, AActor* Target, float Distance = 0.0f)
{
	FMingleGoal Goal;
	Goal.Kind = Kind;
	Goal.Target = Target;
	Goal.Distance = Distance;
	return Goal;
}
}

UVHSocialGroups::UVHSocialGroups()
{
	SetIsReplicatedByDefault(true);
	bAutoActivate = true;
}

void UVHSocialGroups::JoinGroup(ASocialGroup* SG)
{
	if (!SG)
	{
		Mingle::Warn(GetOwner(), TEXT("Join Group was given no group."));
		return;
	}
	SG->JoinGroup(GetOwner());
}

void UVHSocialGroups::LeaveGroup()
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Leave Group"),
		[](FMingleSession& Session, uint64 Id) { return mingle_leave_group(Session.Core, Id); });
}

ASocialGroup* UVHSocialGroups::GetGroup() const
{
	return CurrentGroup.Get();
}

void UVHSocialGroups::SetAgentSpeaking(bool bHasTurn)
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Set Agent Speaking"),
		[bHasTurn](FMingleSession& Session, uint64 Id)
		{ return mingle_set_agent_speaking(Session.Core, Id, bHasTurn); });
}

void UVHSocialGroups::MoveTo(FVector Location)
{
	OrderGoal(*this, TEXT("Move To"), Mingle::GoalAt(MINGLE_GOAL_KIND_GO_TO, Location));
}

void UVHSocialGroups::Stay()
{
	OrderGoal(*this, TEXT("Stay"), mingle_goal_default());
}

void UVHSocialGroups::ExitAt(FVector Location, float Within)
{
	OrderGoal(*this, TEXT("Exit At"), Mingle::GoalAt(MINGLE_GOAL_KIND_EXIT, Location, Within));
}

void UVHSocialGroups::GatherAt(FVector Location, float Radius)
{
	OrderGoal(*this, TEXT("Gather At"), Mingle::GoalAt(MINGLE_GOAL_KIND_GATHER, Location, Radius));
}

void UVHSocialGroups::WanderIn(const FMingleArea& Area)
{
	OrderGoal(*this, TEXT("Wander In"), Mingle::GoalIn(MINGLE_GOAL_KIND_WANDER, Area));
}

void UVHSocialGroups::MingleIn(const FMingleArea& Area)
{
	OrderGoal(*this, TEXT("Mingle In"), Mingle::GoalIn(MINGLE_GOAL_KIND_MINGLE, Area));
}

void UVHSocialGroups::Approach(FVector Location, float Within, bool bHasYaw, float Yaw)
{
	FMingleGoal Goal = MakeGoal(EMingleGoalKind::Approach, nullptr, Within);
	Goal.Location = Location;
	Goal.bHasYaw = bHasYaw;
	Goal.Yaw = Yaw;
	Mingle::OrderGoal(*GetOwner(), TEXT("Approach"), Goal);
}

void UVHSocialGroups::Follow(AActor* Leader, float Distance)
{
	Mingle::OrderGoal(*GetOwner(), TEXT("Follow"), MakeGoal(EMingleGoalKind::Follow, Leader, Distance));
}

void UVHSocialGroups::FleeFrom(FVector Location, float Distance)
{
	OrderGoal(*this, TEXT("Flee From"), Mingle::GoalAt(MINGLE_GOAL_KIND_FLEE, Location, Distance));
}

void UVHSocialGroups::StartRoutine(AMingleRoutine* Routine)
{
	Mingle::OrderGoal(*GetOwner(), TEXT("Start Routine"), MakeGoal(EMingleGoalKind::Routine, Routine));
}

int32 UVHSocialGroups::GetRoutineStepIndex() const
{
	int32_t Step = INDEX_NONE;
	if (const FMingleSession* Session = FMingleSession::Of(*this))
	{
		mingle_get_routine_step_index(Session->Core, AgentId, &Step);
	}
	return Step;
}

void UVHSocialGroups::SetGoal(const FMingleGoal& Goal)
{
	Mingle::OrderGoal(*GetOwner(), TEXT("Set Goal"), Goal);
}

void UVHSocialGroups::UsePlace(AMinglePlace* Place)
{
	Mingle::OrderGoal(*GetOwner(), TEXT("Use Place"), MakeGoal(EMingleGoalKind::UsePlace, Place));
}

void UVHSocialGroups::UseAnyPlace(FName Kind)
{
	FMingleGoal Goal = MakeGoal(EMingleGoalKind::UseAnyPlace, nullptr);
	Goal.PlaceKind = Kind;
	Mingle::OrderGoal(*GetOwner(), TEXT("Use Any Place"), Goal);
}

void UVHSocialGroups::LeavePlace()
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Leave Place"),
		[](FMingleSession& Session, uint64 Id) { return mingle_leave_place(Session.Core, Id); });
}

AMinglePlace* UVHSocialGroups::GetPlace(int32& Slot) const
{
	const FMingleSession* Session = FMingleSession::Of(*this);
	MingleAgentState State = {};
	MinglePlaceState Place = {};
	const bool bHasPlace = Session &&
		mingle_get_agent(Session->Core, AgentId, &State, sizeof(State)) == MINGLE_STATUS_OK &&
		mingle_get_place(Session->Core, State.place, &Place, sizeof(Place)) == MINGLE_STATUS_OK;
	Slot = bHasPlace ? State.slot : -1;
	return bHasPlace ? Cast<AMinglePlace>(Session->Places.FindByTag(Place.tag)) : nullptr;
}

void UVHSocialGroups::SetRoute(const TArray<FVector>& Waypoints)
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Set Route"),
		[Waypoints](FMingleSession& Session, uint64 Id) { return Session.Routes.Dictate(Id, Waypoints); });
}

void UVHSocialGroups::Teleport(FVector Location, float Yaw)
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Teleport"),
		[Location, Yaw](FMingleSession& Session, uint64 Id) { return Session.Agents.Teleport(Id, Location, Yaw); });
}

void UVHSocialGroups::FinishLink()
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Finish Link"),
		[](FMingleSession& Session, uint64 Id) { return Session.Agents.FinishLink(Id); });
}

bool UVHSocialGroups::PredictTrajectory(FMingleTrajectory& Trajectory)
{
	Trajectory = FMingleTrajectory();
	const FMingleSession* Session = FMingleSession::ForCall(*this, GetOwner(), TEXT("Predict Trajectory"));
	MingleTrajectory Read = {};
	if (!Session || mingle_get_trajectory(Session->Core, AgentId, &Read, sizeof(Read)) != MINGLE_STATUS_OK)
	{
		return false;
	}
	for (const MingleTrajectoryPoint& Pose : Read.points)
	{
		FMingleTrajectoryPoint& Point = Trajectory.Points.AddDefaulted_GetRef();
		Point.Time = Pose.time;
		Point.Location = Mingle::ToLocation(Pose.position);
		Point.Yaw = Mingle::ToYaw(Pose.facing) - FrontYaw;
	}
	Trajectory.StopDistance = Read.stop_distance < 0.0f ? -1.0f : Mingle::ToCentimetres(Read.stop_distance);
	return true;
}

UVHSocialGroups* UVHSocialGroups::Of(const AActor* Actor)
{
	UVHSocialGroups* Agent = IsValid(Actor) ? Actor->FindComponentByClass<UVHSocialGroups>() : nullptr;
	return Agent && !Agent->bLeftPlay ? Agent : nullptr;
}

void UVHSocialGroups::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UVHSocialGroups, Activity);
	DOREPLIFETIME(UVHSocialGroups, Status);
	DOREPLIFETIME(UVHSocialGroups, StuckReason);
	DOREPLIFETIME(UVHSocialGroups, HoldUp);
	DOREPLIFETIME(UVHSocialGroups, Posture);
	DOREPLIFETIME(UVHSocialGroups, GroundSpeed);
	DOREPLIFETIME(UVHSocialGroups, bSpeaking);
}

void UVHSocialGroups::OnRegister()
{
	Super::OnRegister();
	// A level that is streamed in again registers every component before its first actor begins play.
	bLeftPlay = false;
}

void UVHSocialGroups::BeginPlay()
{
	bLeftPlay = false;
	BodyLanguage = GetOwner()->FindComponentByClass<UVHBodyLanguage>();
	Gazing = GetOwner()->FindComponentByClass<UVHGazing>();
	if (Gazing.IsValid())
	{
		Gazing->Agent = this;
	}
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Agents.Arrive(*this);
	}
	UMingleSubsystem* Subsystem = GetWorld()->GetSubsystem<UMingleSubsystem>();
	if (Subsystem && GetWorld()->GetNetMode() == NM_Client)
	{
		Smoothing = MakePimpl<FMingleSmoothing>(*GetOwner());
		Subsystem->RemoteAgents.AddUnique(this);
	}
	Super::BeginPlay();
}

void UVHSocialGroups::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	// The editor destroys a Blueprint's component and makes it again whenever it is edited during play.
	FMingleSession* Session = FMingleSession::Of(*this);
	const bool bMayBeReplaced =
		Session && EndPlayReason == EEndPlayReason::Destroyed && !GetOwner()->IsActorBeingDestroyed();
	if (bMayBeReplaced)
	{
		Session->Agents.AwaitReplacement(*this);
	}

	// The next exchange takes the agent out of the library. Its group says so now, while the actor can still be named.
	bLeftPlay = true;
	AgentId = 0;
	ASocialGroup* Group = CurrentGroup.Get();
	if (Group && !bMayBeReplaced && Mingle::WorldGoesOn(EndPlayReason))
	{
		Group->Announce(Group->Latest);
	}
	Super::EndPlay(EndPlayReason);
}

void UVHSocialGroups::Interpolate(float DeltaTime)
{
	Smoothing->Update(*GetOwner(), DeltaTime);
	EasePosture(DeltaTime);
	if (BodyLanguage.IsValid())
	{
		BodyLanguage->Interpolate(DeltaTime);
	}
	if (Gazing.IsValid())
	{
		Gazing->Interpolate(DeltaTime);
	}
}

void UVHSocialGroups::EasePosture(float DeltaTime)
{
	// About as long as the slide from the side of a chair, in seconds.
	constexpr float SecondsToSit = 0.8f;
	const float Most = DeltaTime / SecondsToSit;
	const auto Ease = [this, Most](float& Weight, EMinglePosture Shown)
	{
		const float Before = Weight;
		Weight = FMath::Clamp(Weight + (Posture == Shown ? Most : -Most), 0.0f, 1.0f);
		return Weight != Before;
	};
	const bool bSits = Ease(SeatedWeight, EMinglePosture::Seated);
	const bool bLeans = Ease(LeaningWeight, EMinglePosture::Leaning);
	if ((bSits || bLeans) && OnPostureEased)
	{
		OnPostureEased();
	}
}
