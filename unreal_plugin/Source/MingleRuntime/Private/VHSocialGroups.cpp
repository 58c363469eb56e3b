#include "VHSocialGroups.h"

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
	if (BodyLanguage.IsValid())
	{
		BodyLanguage->Interpolate(DeltaTime);
	}
	if (Gazing.IsValid())
	{
		Gazing->Interpolate(DeltaTime);
	}
}
