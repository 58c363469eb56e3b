#include "SocialGroup.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/World.h"
#include "Level/MingleLifetime.h"
#include "Level/MingleLinePlayer.h"
#include "Level/MingleShapes.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleGuideComponent.h"
#include "MingleSubsystem.h"
#include "Net/UnrealNetwork.h"
#include "Session/MingleOrders.h"
#include "Session/MingleSession.h"
#include "UObject/ObjectSaveContext.h"
#include "VHSocialGroups.h"

namespace
{
/** The group is 0 if it has left play since the call. */
using FMemberOrder = MingleStatus (*)(FMingleSession& Session, MingleAgentId Agent, MingleGroupId Group);

MingleStatus SendToGroup(FMingleSession& Session, MingleAgentId Agent, MingleGroupId Group)
{
	if (Group != 0)
	{
		return mingle_join_group(Session.Core, Agent, Group);
	}
	if (UVHSocialGroups* Component = Session.Agents.Find(Agent))
	{
		Component->OnJoinFailed.Broadcast(nullptr, EMingleJoinFailure::GroupRemoved);
	}
	return MINGLE_STATUS_OK;
}

MingleStatus PutInGroup(FMingleSession& Session, MingleAgentId Agent, MingleGroupId Group)
{
	return Group != 0 ? mingle_add_member(Session.Core, Agent, Group) : MINGLE_STATUS_OK;
}

MingleStatus TakeOutOfGroup(FMingleSession& Session, MingleAgentId Agent, MingleGroupId Group)
{
	MingleAgentState State = {};
	mingle_get_agent(Session.Core, Agent, &State, sizeof(State));
	const bool bOurs = Group != 0 && (State.group == Group || State.joining == Group);
	return bOurs ? mingle_leave_group(Session.Core, Agent) : MINGLE_STATUS_OK;
}

void OrderMember(ASocialGroup& Group, AActor* VH, const TCHAR* Call, FMemberOrder Order)
{
	if (!VH)
	{
		Mingle::Warn(&Group, FString::Printf(TEXT("%s was given no VH."), Call));
		return;
	}
	FMingleSession::OrderAgent(VH, Call,
		[Weak = TWeakObjectPtr<ASocialGroup>(&Group), Order](FMingleSession& Session, uint64 Agent)
		{ return Order(Session, Agent, Session.Groups.Admit(Weak.Get())); });
}
}

ASocialGroup::ASocialGroup()
{
	RootComponent = CreateDefaultSubobject<UMingleGuideComponent>(TEXT("Centre"));
	Sphere = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Sphere"));
	Mingle::MakeShape(*Sphere, EMingleShape::Sphere, FVector(0.3, 0.3, 0.3));
	Sphere->SetupAttachment(GetRootComponent());
	// Not the whole actor: a hidden actor without collision is never replicated.
	Sphere->SetHiddenInGame(true);

	bReplicates = true;
	SetReplicatingMovement(true);
}

void ASocialGroup::JoinGroup(AActor* VH)
{
	OrderMember(*this, VH, TEXT("Join Group"), SendToGroup);
}

void ASocialGroup::AddMember(AActor* VH)
{
	OrderMember(*this, VH, TEXT("Add Member"), PutInGroup);
}

void ASocialGroup::LeaveGroup(AActor* VH)
{
	OrderMember(*this, VH, TEXT("Leave Group"), TakeOutOfGroup);
}

void ASocialGroup::MoveTo(FVector Location)
{
	Mingle::OrderGroupMove(*this, Location, [](MingleOrderOutcome) {});
}

void ASocialGroup::MoveAlong(const TArray<FVector>& Waypoints)
{
	FMingleSession::OrderGroup(*this, TEXT("Move Along"),
		[Route = Mingle::ToPositions(Waypoints)](FMingleSession& Session, uint64 Id)
		{ return mingle_move_group(Session.Core, Id, Route.GetData(), static_cast<size_t>(Route.Num())); });
}

void ASocialGroup::UseNaturalPreset()
{
	Modify();
	const MingleGroupSettings Natural = mingle_group_settings_natural();
	ConversationDistance = Mingle::ToCentimetres(Natural.conversation_distance);
	Irregularity = Natural.irregularity;
}

void ASocialGroup::SetupDialogue()
{
	FMingleSession::OrderGroup(*this, TEXT("Setup Dialogue"),
		[](FMingleSession& Session, uint64 Id) { return Session.Groups.SetupDialogue(*Session.Groups.Find(Id)); });
}

void ASocialGroup::StartDialogue()
{
	FMingleSession::OrderGroup(*this, TEXT("Start Dialogue"),
		[](FMingleSession& Session, uint64 Id)
		{
			const MingleStatus Status = Session.Groups.PrepareDialogue(*Session.Groups.Find(Id));
			return Status == MINGLE_STATUS_OK ? mingle_start_dialogue(Session.Core, Id) : Status;
		});
}

void ASocialGroup::StartDialogueAt(int32 Line)
{
	if (!Dialogues.IsValidIndex(Line))
	{
		Mingle::Warn(this, FString::Printf(TEXT("Start Dialogue At was refused: Dialogues has no entry %d."), Line));
		return;
	}
	FMingleSession::OrderGroup(*this, TEXT("Start Dialogue At"),
		[Line](FMingleSession& Session, uint64 Id)
		{
			const MingleStatus Status = Session.Groups.PrepareDialogue(*Session.Groups.Find(Id));
			return Status == MINGLE_STATUS_OK ? mingle_start_dialogue_at(Session.Core, Id, static_cast<uint32>(Line))
											  : Status;
		});
}

void ASocialGroup::PauseDialogue()
{
	FMingleSession::OrderGroup(*this, TEXT("Pause Dialogue"),
		[](FMingleSession& Session, uint64 Id) { return mingle_pause_dialogue(Session.Core, Id); });
}

void ASocialGroup::ResumeDialogue()
{
	FMingleSession::OrderGroup(*this, TEXT("Resume Dialogue"),
		[](FMingleSession& Session, uint64 Id) { return mingle_resume_dialogue(Session.Core, Id); });
}

void ASocialGroup::StopDialogue()
{
	FMingleSession::OrderGroup(*this, TEXT("Stop Dialogue"),
		[](FMingleSession& Session, uint64 Id) { return mingle_stop_dialogue(Session.Core, Id); });
}

void ASocialGroup::FinishLine()
{
	// With no line playing this is out of range, and the library ignores it.
	const uint32 Line = static_cast<uint32>(Latest.Line);
	FMingleSession::OrderGroup(*this, TEXT("Finish Line"),
		[Line](FMingleSession& Session, uint64 Id) { return mingle_finish_line(Session.Core, Id, Line); });
}

TArray<AActor*> ASocialGroup::GetMembers() const
{
	TArray<AActor*> Members;
	for (AActor* Member : Announced.Members)
	{
		Members.Add(Member);
	}
	return Members;
}

AActor* ASocialGroup::GetSpeaker() const
{
	if (Announced.Speaker)
	{
		return Announced.Speaker;
	}
	for (AActor* Member : Announced.Members)
	{
		const UVHSocialGroups* Agent = UVHSocialGroups::Of(Member);
		if (Agent && Agent->bSpeaking)
		{
			return Member;
		}
	}
	return nullptr;
}

void ASocialGroup::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ASocialGroup, Latest);
	DOREPLIFETIME(ASocialGroup, Script);
}

#if WITH_EDITOR
void ASocialGroup::PreSave(FObjectPreSaveContext SaveContext)
{
	Super::PreSave(SaveContext);
	// Only for cooking, so that a saved level never holds a stale copy of a file or of a sound's visemes.
	CookedFaces = SaveContext.IsCooking() ? FMingleLineFaces::Cook(Dialogues) : TArray<FMingleCookedFace>();
}
#endif

void ASocialGroup::BeginPlay()
{
	bLeftPlay = false;
	bHasNews = true;
	if (UMingleSubsystem* Subsystem = GetWorld()->GetSubsystem<UMingleSubsystem>())
	{
		Subsystem->GroupsInPlay.Add(this);
	}
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Groups.Arrive(*this);
	}
	// Last, because a Blueprint's Begin Play may destroy the actor.
	Super::BeginPlay();
}

void ASocialGroup::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	bLeftPlay = true;
	GroupId = 0;
	if (UMingleSubsystem* Subsystem = GetWorld()->GetSubsystem<UMingleSubsystem>())
	{
		Subsystem->GroupsInPlay.Remove(this);
	}
	if (Mingle::WorldGoesOn(EndPlayReason))
	{
		if (FMingleSession::Of(*this))
		{
			Latest.Clear();
		}
		Announce(Latest);
	}
	if (EndPlayReason == EEndPlayReason::RemovedFromWorld)
	{
		// They are spawned again when the group is streamed in.
		Mingle::DestroyAll(SpawnedMembers);
	}
	if (LinePlayer.IsValid())
	{
		LinePlayer->Load({});
		bHasNewScript = true;
	}
	Super::EndPlay(EndPlayReason);
}
