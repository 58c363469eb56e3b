#include "Session/MingleAgents.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Level/MingleBody.h"
#include "Level/MingleFloor.h"
#include "Level/MingleLifetime.h"
#include "Level/MingleNavMesh.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "Session/MingleArrivals.h"
#include "Session/MingleGrounds.h"
#include "UObject/Class.h"
#include "VHSocialGroups.h"

namespace
{
MingleTraits TraitsOf(const UVHSocialGroups& Agent)
{
	FMingleTraits Traits = Agent.Traits;
	Traits.Radius = FMath::Max(Traits.Radius, Mingle::CapsuleRadiusOf(*Agent.GetOwner()));
	return Mingle::ToTraits(Traits);
}
}

void FMingleAgents::Arrive(UVHSocialGroups& Agent)
{
	Arrivals.Add(&Agent);
}

void FMingleAgents::AwaitReplacement(const UVHSocialGroups& Agent)
{
	if (Find(Agent.AgentId))
	{
		FRecord& Record = Records.FindChecked(Agent.AgentId);
		Record.BereftActor = Agent.GetOwner();
		Record.BereftGroup = Agent.CurrentGroup;
	}
}

bool FMingleAgents::HandOver(MingleAgentId Id, FRecord& Record)
{
	UVHSocialGroups* Replacement = UVHSocialGroups::Of(Record.BereftActor.Get());
	Record.BereftActor.Reset();
	if (!Replacement || Replacement->AgentId != 0)
	{
		return false;
	}
	Replacement->AgentId = Id;
	Replacement->CurrentGroup = Record.BereftGroup;
	Record.Agent = Replacement;
	return true;
}

MingleRouting FMingleAgents::ChooseRouting() const
{
	const FMingleNavMesh Mesh(World);
	return Mesh.Exists() && !Mesh.AsGround() && !Grounds.HasGamesOwn() ? MINGLE_ROUTING_HOST : MINGLE_ROUTING_MINGLE;
}

void FMingleAgents::Muster()
{
	if (const MingleRouting Wanted = ChooseRouting(); Wanted != Routing)
	{
		Routing = Wanted;
		for (const auto& Pair : Records)
		{
			mingle_set_routing(Core, Pair.Key, Routing);
		}
	}
	for (auto It = Records.CreateIterator(); It; ++It)
	{
		if (!Find(It.Key()) && !HandOver(It.Key(), It.Value()))
		{
			if (const UVHSocialGroups* Agent = It.Value().Agent.Get())
			{
				It.Value().Crossing.Abandon(*Agent->GetOwner());
				It.Value().Driver.LeaveSeat(*Agent->GetOwner());
			}
			// One that took its exit is gone from the library already.
			mingle_remove_agent(Core, It.Key());
			It.RemoveCurrent();
		}
	}
	for (const TWeakObjectPtr<UVHSocialGroups>& Agent : Mingle::TakeInLastingOrder(Arrivals))
	{
		Admit(Agent.IsValid() ? Agent->GetOwner() : nullptr);
	}
}

MingleAgentId FMingleAgents::Admit(const AActor* Actor)
{
	UVHSocialGroups* Agent = UVHSocialGroups::Of(Actor);
	if (!Agent || Agent->AgentId != 0)
	{
		return Agent ? Agent->AgentId : 0;
	}
	FRecord Record;
	Record.Agent = Agent;
	Record.Tag = Mingle::TagOf(*Actor, Agent->SaveName);
	Record.Traits = TraitsOf(*Agent);
	Record.Driver = FMingleDriver(*Agent);

	MingleAgentDef Def = mingle_agent_def_default();
	Def.position = Mingle::ToPosition(Mingle::FeetOf(*Actor));
	Def.has_facing = true;
	Def.facing = FMingleDriver::FacingOf(*Agent);
	Def.control = Record.Driver.GetControl();
	Def.routing = Routing;
	Def.tag = Record.Tag;
	MingleAgentId Id = 0;
	if (!Mingle::Succeeded(mingle_add_agent(Core, &Def, &Id), Actor, TEXT("it cannot be an agent")))
	{
		return 0;
	}
	Agent->AgentId = Id;
	Mingle::Succeeded(mingle_set_traits(Core, Id, &Record.Traits), Actor, TEXT("it has the default Traits"));
	Records.Add(Id, Record);
	Newcomers.Add(Id);
	FMingleDriver::Prepare(*Agent);
	return Id;
}

AActor* FMingleAgents::Spawn(
	UClass* Class, const FVector& Feet, double Yaw, const AActor& Spawner, const FString& SaveName)
{
	UVHSocialGroups* Agent = SpawnBody(Class, Feet, Yaw, Spawner);
	if (!Agent)
	{
		return nullptr;
	}
	Agent->SaveName = SaveName;
	return Admit(Agent->GetOwner()) != 0 ? Agent->GetOwner() : nullptr;
}

AActor* FMingleAgents::Embody(UClass* Class, const MingleAgentState& State, const AActor& Spawner)
{
	UVHSocialGroups* Agent = SpawnBody(Class, Mingle::ToLocation(State.position), Mingle::ToYaw(State.facing), Spawner);
	if (!Agent)
	{
		return nullptr;
	}
	FRecord Record;
	Record.Agent = Agent;
	Record.Tag = State.tag;
	Record.Driver = FMingleDriver(*Agent);
	Agent->AgentId = State.id;
	Records.Add(State.id, Record);
	FMingleDriver::Prepare(*Agent);
	Align(State);
	return Agent->GetOwner();
}

void FMingleAgents::TakeTraits(UVHSocialGroups& Agent)
{
	MingleTraits& Sent = Records.FindChecked(Agent.AgentId).Traits;
	mingle_get_traits(Core, Agent.AgentId, &Sent, sizeof(Sent));
	Agent.Traits = Mingle::FromTraits(Sent);
	if (Mingle::CapsuleRadiusOf(*Agent.GetOwner()) <= Agent.Traits.Radius)
	{
		// Centimetres do not convert back to the same bits, and that is no change to send.
		Sent = TraitsOf(Agent);
	}
}

void FMingleAgents::Align(const MingleAgentState& State)
{
	FRecord& Record = Records.FindChecked(State.id);
	UVHSocialGroups& Agent = *Record.Agent.Get();

	FVector Feet = OnFloor(Mingle::ToLocation(State.position), Agent.GetOwner());
	if (State.slot >= 0 && !Grounds.HasGamesOwn())
	{
		// That trace may have found the top of a chair. The floor is then behind it, no more than a step lower.
		constexpr double ChairDepth = 60.0;
		FVector Behind = Feet - FRotator(0.0, Mingle::ToYaw(State.facing), 0.0).Vector() * ChairDepth;
		Mingle::DropToFloor(World, Behind, 0.0, Mingle::StepHeight + 10.0, Agent.GetOwner());
		Feet.Z = Behind.Z;
	}
	Place(State.id, Feet, Mingle::ToYaw(State.facing));
	Record.Driver.LeaveSeat(*Agent.GetOwner());
	Record.Driver.ChooseControl(Core, State, Agent);
	mingle_set_control(Core, State.id, Record.Driver.GetControl());
	mingle_set_routing(Core, State.id, Routing);
}

UVHSocialGroups* FMingleAgents::SpawnBody(UClass* Class, const FVector& Feet, double Yaw, const AActor& Spawner)
{
	const FString Attempt = FString::Printf(TEXT("%s %s"), *Spawner.GetPathName(), *Class->GetPathName());
	if (Unfit.Contains(Attempt))
	{
		return nullptr;
	}
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	// In the persistent level it would outlive its floor, and fall.
	Parameters.OverrideLevel = Spawner.GetLevel();
	AActor* Actor = World.SpawnActor<AActor>(Class, Feet, FRotator(0.0, Yaw, 0.0), Parameters);
	UVHSocialGroups* Agent = UVHSocialGroups::Of(Actor);
	if (!Agent)
	{
		Unfit.Add(Attempt);
		Mingle::Warn(&Spawner,
			FString::Printf(TEXT("%s cannot be spawned as an agent. Add a VHSocialGroups component "
								 "to it, or take it out of VH Types."),
				*GetNameSafe(Class)));
		if (Actor)
		{
			Actor->Destroy();
		}
		return nullptr;
	}
	// Only now is the capsule known, for a Blueprint may have brought it.
	Mingle::PlaceFeet(*Actor, OnFloor(Feet, Actor), Yaw - Agent->FrontYaw);
	return Agent;
}

MingleStatus FMingleAgents::Teleport(MingleAgentId Id, const FVector& Feet, double Yaw)
{
	const MingleStatus Status = mingle_teleport_agent(Core, Id, Mingle::ToPosition(Feet), Mingle::ToFacing(Yaw));
	if (Status == MINGLE_STATUS_OK)
	{
		Place(Id, Feet, Yaw);
	}
	return Status;
}

MingleStatus FMingleAgents::FinishLink(MingleAgentId Id)
{
	FRecord& Record = Records.FindChecked(Id);
	if (Record.Crossing.IsCarried())
	{
		// The library would otherwise go on from the middle of the link.
		AActor& Actor = *Record.Agent->GetOwner();
		Record.Crossing.Complete(Actor);
		const MinglePoseReport Pose = {
			Id, Mingle::ToPosition(Mingle::FeetOf(Actor)), FMingleDriver::FacingOf(*Record.Agent.Get()), true, {}};
		mingle_report_poses(Core, &Pose, sizeof(Pose), 1);
	}
	return mingle_finish_link(Core, Id);
}

void FMingleAgents::ApplyLinkEvent(const MingleEvent& Event)
{
	FRecord& Record = Records.FindChecked(Event.agent);
	AActor& Actor = *Record.Agent->GetOwner();
	if (Event.kind == MINGLE_EVENT_KIND_LINK_ENTERED)
	{
		Record.Crossing.Begin(Core, Event, Actor, Record.Driver.IsHosted());
	}
	else
	{
		Record.Crossing.Complete(Actor);
	}
}

void FMingleAgents::Report()
{
	Reports.Reset();
	for (auto& Pair : Records)
	{
		FRecord& Record = Pair.Value;
		const UVHSocialGroups* Agent = Find(Pair.Key);
		if (!Agent)
		{
			continue;
		}
		const AActor& Actor = *Agent->GetOwner();
		const MingleTraits Traits = TraitsOf(*Agent);
		if (Mingle::Differ(Traits, Record.Traits))
		{
			Record.Traits = Traits;
			Mingle::Succeeded(mingle_set_traits(Core, Pair.Key, &Traits), &Actor, TEXT("it keeps its last Traits"));
		}
		// The library must not hear of the moves of a crossing, unless it takes the actor's word for its pose.
		if (!Record.Crossing.IsCarried() && (Record.Driver.IsHosted() || !Record.Crossing.IsPlayedByGame()))
		{
			Record.Driver.Report(Core, Pair.Key, *Agent, Reports);
		}
	}
	SendReports();
}

void FMingleAgents::SendReports()
{
	if (mingle_report_poses(Core, Reports.GetData(), sizeof(MinglePoseReport), static_cast<size_t>(Reports.Num())) ==
		MINGLE_STATUS_OK)
	{
		return;
	}
	// One bad pose refuses the batch. Its agent goes, so that the rest can carry on.
	for (const MinglePoseReport& Pose : Reports)
	{
		if (!Mingle::Succeeded(mingle_report_poses(Core, &Pose, sizeof(Pose), 1), FindActor(Pose.agent),
				TEXT("it is no longer an agent")))
		{
			Find(Pose.agent)->AgentId = 0;
		}
	}
}

void FMingleAgents::Show(const MingleAgentState& State, float DeltaTime)
{
	UVHSocialGroups* Agent = Find(State.id);
	if (!Agent)
	{
		return;
	}
	Agent->Activity = static_cast<EMingleActivity>(State.activity);
	Agent->Status = static_cast<EMingleAgentStatus>(State.status);
	Agent->StuckReason = static_cast<EMingleStuckReason>(State.stuck_reason);
	Agent->HoldUp = static_cast<EMingleHoldUp>(State.hold_up);
	Agent->GroundSpeed = static_cast<float>(Mingle::ToVelocity(State.velocity).Size());
	Agent->WantedVelocity = Mingle::ToVelocity(State.wanted_velocity);
	Agent->WantedYaw = Mingle::ToYaw(State.wanted_facing) - Agent->FrontYaw;
	Agent->bSpeaking = State.speaking != 0;
	Agent->Posture = static_cast<EMinglePosture>(State.posture);
	Agent->EasePosture(DeltaTime);

	FRecord& Record = Records.FindChecked(State.id);
	const bool bOnLink = State.status == MINGLE_AGENT_STATUS_ON_LINK;
	if (Record.Crossing.IsPlayedByGame() && bOnLink)
	{
		return;
	}
	Record.Driver.ChooseControl(Core, State, *Agent);
	if (Record.Driver.IsHosted() && !Record.Crossing.IsCarried())
	{
		Record.Driver.Steer(Core, State, *Agent, DeltaTime);
	}
	else
	{
		Record.Driver.Carry(State, *Agent, !Grounds.HasGamesOwn() && !bOnLink);
	}
}

void FMingleAgents::Rebind(const TFunction<bool(const MingleAgentState&)>& Recall)
{
	Newcomers.Reset();
	TMap<uint64, FRecord> Unclaimed;
	for (auto& Pair : Records)
	{
		if (UVHSocialGroups* Agent = Find(Pair.Key))
		{
			Pair.Value.Crossing.Abandon(*Agent->GetOwner());
			Pair.Value.Driver.LeaveSeat(*Agent->GetOwner());
			Agent->AgentId = 0;
			Unclaimed.Add(Pair.Value.Tag, Pair.Value);
			// It starts afresh where it stands, unless the snapshot has it.
			Arrive(*Agent);
		}
	}
	Records.Reset();

	TArray<MingleAgentState> Saved;
	Mingle::ReadAll(Core, Saved, mingle_get_agents);
	for (const MingleAgentState& State : Saved)
	{
		FRecord Record;
		if (Unclaimed.RemoveAndCopyValue(State.tag, Record) && Record.Agent.IsValid())
		{
			Record.Agent->AgentId = State.id;
			Records.Add(State.id, Record);
			Align(State);
		}
		else if (!Recall(State))
		{
			mingle_remove_agent(Core, State.id);
		}
		if (UVHSocialGroups* Agent = Find(State.id))
		{
			TakeTraits(*Agent);
		}
	}
	Muster();
}

UVHSocialGroups* FMingleAgents::Find(MingleAgentId Id) const
{
	const FRecord* Record = Records.Find(Id);
	UVHSocialGroups* Agent = Record ? Record->Agent.Get() : nullptr;
	return Agent && Agent->AgentId == Id ? Agent : nullptr;
}

AActor* FMingleAgents::FindActor(MingleAgentId Id) const
{
	const UVHSocialGroups* Agent = Find(Id);
	return Agent ? Agent->GetOwner() : nullptr;
}

TArray<AActor*> FMingleAgents::FindActors(const TArray<MingleAgentId>& Ids) const
{
	TArray<AActor*> Actors;
	for (const MingleAgentId Id : Ids)
	{
		if (AActor* Actor = FindActor(Id))
		{
			Actors.Add(Actor);
		}
	}
	return Actors;
}

MingleAgentId FMingleAgents::IdOf(const AActor* Actor)
{
	const UVHSocialGroups* Agent = UVHSocialGroups::Of(Actor);
	return Agent ? Agent->AgentId : 0;
}

void FMingleAgents::Place(MingleAgentId Id, const FVector& Feet, double Yaw)
{
	FRecord& Record = Records.FindChecked(Id);
	Record.Crossing.Abandon(*Record.Agent->GetOwner());
	Record.Driver.Place(*Record.Agent.Get(), Feet, Yaw);
}

FVector FMingleAgents::OnFloor(const FVector& Location, const AActor* Ignored) const
{
	// Ground that the game has added is taken to be the floor itself.
	return Grounds.HasGamesOwn() ? Location : Mingle::FloorUnder(World, Location, Ignored);
}
