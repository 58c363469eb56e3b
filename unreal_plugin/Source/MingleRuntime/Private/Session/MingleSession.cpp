#include "Session/MingleSession.h"

#include "Level/MingleFloor.h"
#include "MingleStimulusComponent.h"
#include "Engine/World.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleLink.h"
#include "MingleSettings.h"
#include "MingleSubsystem.h"
#include "MingleZone.h"
#include "Session/MingleDebugDraw.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"

namespace
{
MingleWorldDef WorldDefFromSettings()
{
	const UMingleSettings& Settings = *GetDefault<UMingleSettings>();
	MingleWorldDef Def = mingle_world_def_default();
	Def.seed = static_cast<uint32>(Settings.Seed);
	Def.tick_rate = static_cast<uint32>(FMath::Max(Settings.TickRate, 0));
	Def.model = static_cast<MingleSteeringModel>(Settings.SteeringModel);
	Def.passing_side = static_cast<MinglePassingSide>(Settings.PassingSide);
	Def.personal_space = Mingle::ToMetres(Settings.PersonalSpace);
	Def.detail_distance = Mingle::ToMetres(Settings.DetailDistance);
	Def.scrolling_speed = Mingle::ToMetres(Settings.ScrollingSpeed);
	Def.route_budget = static_cast<uint32>(FMath::Max(Settings.RouteBudget, 0));
	return Def;
}

void CarryOut(
	FMingleSession& Session, const FMingleSession::FOrder& Order, uint64 Id, const AActor* Subject, const TCHAR* Call)
{
	// An actor that has left play since the call has no need of its order.
	const MingleStatus Status = Id != 0 ? Order(Session, Id) : MINGLE_STATUS_OK;
	if (Status != MINGLE_STATUS_OK)
	{
		Mingle::Succeeded(Status, Subject, *FString::Printf(TEXT("%s was refused"), Call));
	}
}
}

FMingleSession::FMingleSession(UMingleSubsystem& InSubsystem, UWorld& InWorld)
	: Core(WorldDefFromSettings())
	, Grounds(Core)
	, NavGround(InWorld, Core, Grounds)
	, Walls(Core)
	, Links(Core)
	, Zones(Core)
	, Users(InWorld, Core)
	, Agents(InWorld, Core, Grounds)
	, Gazes(Core, Agents, Users)
	, Expressions(Core, Agents, Users)
	, Routes(InWorld, Core)
	, Groups(InWorld, Core, Agents, Users)
	, Goals(Core, Agents, Users)
	, Places(InWorld, Core, Goals, Groups)
	, Routines(InWorld, Core, Goals)
	, Sources(InWorld, Core, Goals, Agents)
	, Outcomes(Core)
	, Subsystem(InSubsystem)
	, World(InWorld)
	, bStopped(Core == nullptr)
{
	if (!bStopped && GetDefault<UMingleSettings>()->bUseWorkerThreads)
	{
		Mingle::Succeeded(Core.UseWorkerThreads(), nullptr, TEXT("cannot use the worker threads"));
	}
}

FMingleSession* FMingleSession::Of(const UObject& Object)
{
	const UWorld* ItsWorld = Object.GetWorld();
	const UMingleSubsystem* Owner = ItsWorld ? ItsWorld->GetSubsystem<UMingleSubsystem>() : nullptr;
	FMingleSession* Session = Owner && ItsWorld->GetNetMode() != NM_Client ? Owner->Session.Get() : nullptr;
	return Session && !Session->bStopped ? Session : nullptr;
}

FMingleSession* FMingleSession::ForCall(const UObject& Object, const AActor* Subject, const TCHAR* Call)
{
	if (Object.GetWorld() && Object.GetWorld()->GetNetMode() == NM_Client)
	{
		Mingle::Warn(Subject, FString::Printf(TEXT("%s does nothing on a client. Call it on the server."), Call));
	}
	return Of(Object);
}

void FMingleSession::OrderAgent(AActor* Actor, const TCHAR* Call, FOrder Order)
{
	FMingleSession* Session = Actor ? ForCall(*Actor, Actor, Call) : nullptr;
	if (!Session)
	{
		return;
	}
	if (!Actor->FindComponentByClass<UVHSocialGroups>())
	{
		Mingle::Warn(
			Actor, FString::Printf(TEXT("%s needs an agent. Add a VHSocialGroups component to this actor."), Call));
		return;
	}
	Session->Queue([Subject = TWeakObjectPtr<AActor>(Actor), Call, Work = MoveTemp(Order)](FMingleSession& Self)
		{ CarryOut(Self, Work, Self.Agents.Admit(Subject.Get()), Subject.Get(), Call); });
}

void FMingleSession::OrderGroup(ASocialGroup& Group, const TCHAR* Call, FOrder Order)
{
	if (FMingleSession* Session = ForCall(Group, &Group, Call))
	{
		Session->Queue(
			[Subject = TWeakObjectPtr<ASocialGroup>(&Group), Call, Work = MoveTemp(Order)](FMingleSession& Self)
			{ CarryOut(Self, Work, Self.Groups.Admit(Subject.Get()), Subject.Get(), Call); });
	}
}

void FMingleSession::Exchange(float DeltaTime)
{
	const TGuardValue<bool> Busy(bBusy, true);
	Seconds += DeltaTime;
	Muster();

	Users.ReportPoses();
	Agents.Report();
	Groups.Report();
	Run(Orders);
	Gazes.Report();
	RaiseStimuli();

	Step(DeltaTime);

	Mingle::ReadAll(Core, States, mingle_get_agents);
	for (const MingleAgentState& State : States)
	{
		Agents.Show(State, DeltaTime);
		Expressions.Show(State.id, DeltaTime);
		Gazes.Show(State, DeltaTime);
	}
	TakeEvents();
	Groups.Show();
	Routes.Answer();
	Outcomes.Announce();
	Mingle::DrawDebug(World, Core);
}

TArray<uint8> FMingleSession::Save()
{
	// What the game has asked for this frame belongs in the save, unless that would be work within work.
	if (!bBusy)
	{
		const TGuardValue<bool> Busy(bBusy, true);
		Muster();
		Agents.Report();
		Groups.Report();
		Run(Orders);
	}
	TArray<uint8> Snapshot;
	Mingle::Succeeded(Mingle::ReadList(Snapshot,
						  [this](uint8* Buffer, size_t Capacity, size_t* Count)
						  { return mingle_save(Core, Buffer, Capacity, Count); }),
		nullptr, TEXT("Save Snapshot failed"));
	return Snapshot;
}

void FMingleSession::Restore(const TArray<uint8>& Snapshot)
{
	NavGround.CatchUp();
	{
		// A saved agent that has no actor yet would be dropped.
		const TGuardValue<bool> Loading(bLoading, true);
		Run(Populating);
	}
	if (!Mingle::Succeeded(mingle_restore(Core, Snapshot.GetData(), static_cast<size_t>(Snapshot.Num())), nullptr,
			TEXT("Load Snapshot failed")))
	{
		return;
	}
	// The drag that was under way as the game was saved is long over.
	mingle_set_scrolling(Core, false);
	Gazes.Forget();
	Expressions.Forget();
	Outcomes.Forget();
	Mingle::TakeAgentsOffLinks(Core);
	Grounds.Rebind();
	Walls.Rebind();
	Links.Rebind();
	NavGround.Rebind();
	Zones.Rebind();
	Users.Rebind();
	Sources.DestroyPeople();
	Agents.Rebind([this](const MingleAgentState& State) { return Sources.Recall(State); });
	Groups.Rebind();
	Places.Rebind();
	Places.RebindGroups();
	Routines.Rebind();
	Sources.Rebind();
	Routes.Rebind();
}

void FMingleSession::Muster()
{
	NavGround.Muster(Seconds);
	Grounds.Muster();
	Walls.Muster();
	Links.Muster();
	Zones.Muster();
	Users.Muster();
	Agents.Muster();
	Groups.Muster();
	Places.Muster(Seconds);
	Routines.Muster(Seconds);
	Sources.Muster(Seconds);
	Run(Populating);
	Goals.StartNewcomers();
}

void FMingleSession::RaiseStimuli()
{
	// Over a copy, because deactivating runs Blueprints.
	const TArray<TWeakObjectPtr<UMingleStimulusComponent>> All = Stimuli;
	for (const TWeakObjectPtr<UMingleStimulusComponent>& Stimulus : All)
	{
		if (!Stimulus.IsValid() || !Stimulus->IsActive())
		{
			continue;
		}
		const FVector Floor = Mingle::FloorUnder(World, Stimulus->GetComponentLocation(), Stimulus->GetOwner());
		const MingleStimulusDef Def =
			Mingle::ToStimulus(Floor, Stimulus->Response, Stimulus->Radius, Stimulus->Seconds);
		if (!Mingle::Succeeded(
				mingle_raise_stimulus(Core, &Def), Stimulus->GetOwner(), TEXT("its stimulus is deactivated")))
		{
			Stimulus->Deactivate();
		}
	}
}

void FMingleSession::Run(TArray<FTask>& Tasks)
{
	// A task may queue others, which wait for the next frame.
	const TArray<FTask> Due = MoveTemp(Tasks);
	Tasks.Reset();
	for (const FTask& Task : Due)
	{
		Task(*this);
	}
}

void FMingleSession::Step(float DeltaTime)
{
	uint32 Ticks = 0;
	const MingleStatus Status = mingle_step(Core, DeltaTime, &Ticks);
	if (Status == MINGLE_STATUS_PANIC || Status == MINGLE_STATUS_POISONED)
	{
		bStopped = true;
		UE_LOG(LogMingle, Error,
			TEXT("Agents stand still until the level is opened again, because of a fault in Mingle. Please report "
				 "it: %s"),
			*Mingle::Explain(Status));
		return;
	}
	Mingle::Succeeded(Status, nullptr, TEXT("a frame was skipped"));
}
