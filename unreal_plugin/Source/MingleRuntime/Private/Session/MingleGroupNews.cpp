#include "Session/MingleGroups.h"

#include "Library/MingleErrors.h"
#include "SocialGroupProblems.h"
#include "GameFramework/Pawn.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleUnits.h"
#include "MingleSettings.h"
#include "Session/MingleAgents.h"
#include "Session/MingleUsers.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"

void FMingleGroups::Apply(const MingleEvent& Event)
{
	ASocialGroup* Group = Find(Event.group);
	if (!Group)
	{
		return;
	}
	FMingleGroupState& State = Group->Latest;
	AActor* Actor = Agents.FindActor(Event.agent);
	switch (Event.kind)
	{
	case MINGLE_EVENT_KIND_JOINED:
		if (Actor)
		{
			State.Members.AddUnique(Actor);
		}
		break;
	case MINGLE_EVENT_KIND_LEFT:
		// An agent that has left play has no actor to be known by.
		State.Members.RemoveAll(
			[Actor](const AActor* Member) { return Member == Actor || FMingleAgents::IdOf(Member) == 0; });
		break;
	case MINGLE_EVENT_KIND_USER_STATE:
		if (const APlayerController* Player = Users.Find(Event.user))
		{
			State.SetStateOf(Player->GetPlayerState<APlayerState>(), static_cast<EMingleUserState>(Event.user_state));
		}
		State.Players.RemoveAll(
			[this](const FMingleNoticedPlayer& Noticed) { return Users.IdOf(Noticed.Player.Get()) == 0; });
		break;
	case MINGLE_EVENT_KIND_LINE_STARTED:
		State.StartLine(Actor, static_cast<int32>(Event.line));
		break;
	case MINGLE_EVENT_KIND_LINE_FINISHED:
	case MINGLE_EVENT_KIND_LINE_INTERRUPTED:
		State.EndLine(Event.kind == MINGLE_EVENT_KIND_LINE_INTERRUPTED);
		break;
	case MINGLE_EVENT_KIND_DIALOGUE_FINISHED:
		State.Dialogue = EMingleDialogueStatus::Finished;
		break;
	case MINGLE_EVENT_KIND_DIALOGUE_PAUSED:
		State.Dialogue = EMingleDialogueStatus::Paused;
		break;
	case MINGLE_EVENT_KIND_DIALOGUE_RESUMED:
		State.Dialogue = EMingleDialogueStatus::Waiting;
		break;
	case MINGLE_EVENT_KIND_TURN_STARTED:
		State.Talker = Actor;
		break;
	case MINGLE_EVENT_KIND_TURN_ENDED:
		State.Talker = nullptr;
		break;
	default:
		return;
	}
	Publish(*Group);
}

void FMingleGroups::Show()
{
	Mingle::ReadAll(Core, States, mingle_get_groups);
	for (const MingleGroupState& State : States)
	{
		ASocialGroup* Group = Find(State.id);
		if (!Group)
		{
			continue;
		}
		FRecord& Record = Records.FindChecked(State.id);
		const FVector Centre = Mingle::ToLocation(State.position);
		if (!Centre.Equals(Record.Centre, 0.1))
		{
			Record.Location = Record.Centre = Centre;
			Group->SetActorLocation(Centre);
		}
		const EMingleDialogueStatus Dialogue = static_cast<EMingleDialogueStatus>(State.dialogue);
		const bool bWalking = State.is_walking != 0;
		if (Dialogue != Group->Latest.Dialogue || bWalking != Group->Latest.bWalking)
		{
			Group->Latest.Dialogue = Dialogue;
			Group->Latest.bWalking = bWalking;
			Publish(*Group);
		}
	}
}

ASocialGroup* FMingleGroups::Embody(MingleGroupId Id)
{
	MingleGroupState State;
	MingleGroupSettings Settings = mingle_group_settings_default();
	if (Find(Id) || mingle_get_group(Core, Id, &State, sizeof(State)) != MINGLE_STATUS_OK)
	{
		return nullptr;
	}
	mingle_get_group_settings(Core, Id, &Settings, sizeof(Settings));

	UClass* Class =
		State.is_spontaneous ? GetDefault<UMingleSettings>()->SpontaneousGroupClass.LoadSynchronous() : nullptr;
	const FTransform Transform(Mingle::ToLocation(State.position));
	ASocialGroup* Group = World.SpawnActorDeferred<ASocialGroup>(Class ? Class : ASocialGroup::StaticClass(), Transform,
		nullptr, nullptr, ESpawnActorCollisionHandlingMethod::AlwaysSpawn);
	if (!Group)
	{
		return nullptr;
	}
	Mingle::ApplySettings(Settings, *Group);
	Group->Latest.bSpontaneous = State.is_spontaneous != 0;
	Group->bServesPlace = Group->bSpawnedForPlace = !State.is_spontaneous;
	Bind(*Group, State);
	Group->FinishSpawning(Transform);
	return Find(Id);
}

void FMingleGroups::Seat(MingleGroupId Id, ASocialGroup* Given)
{
	MingleGroupState State;
	if (Find(Id) || mingle_get_group(Core, Id, &State, sizeof(State)) != MINGLE_STATUS_OK)
	{
		return;
	}
	if (IsValid(Given) && Given->bServesPlace && Given->GroupId != 0)
	{
		Mingle::Warn(Given, TEXT("it is the Conversation of two places, and serves only the first."));
	}
	else if (IsValid(Given) && !Given->bLeftPlay)
	{
		for (const FString& Problem : Mingle::FindProblems(*Given))
		{
			Mingle::Warn(Given, Problem);
		}
		Given->bServesPlace = true;
		Given->SetActorLocation(Mingle::ToLocation(State.position));
		Bind(*Given, State);
		const MingleGroupSettings Settings = Mingle::SettingsOf(*Given);
		mingle_set_group_settings(Core, Id, &Settings);
		SetupDialogue(*Given);
		mingle_get_group(Core, Id, &State, sizeof(State));
	}
	if (ASocialGroup* Group = Find(Id) ? Find(Id) : Embody(Id))
	{
		RecallPeople(*Group, State);
	}
}

void FMingleGroups::Unseat(MingleGroupId Id)
{
	if (ASocialGroup* Group = Find(Id))
	{
		Vacate(*Group);
	}
}

void FMingleGroups::Vacate(ASocialGroup& Group)
{
	Group.GroupId = 0;
	Group.Latest.Clear();
	Publish(Group);
	if (Group.bSpawnedForPlace)
	{
		Group.Destroy();
	}
}

void FMingleGroups::Rebind()
{
	TArray<FRecord> Unclaimed;
	for (const auto& Pair : Records)
	{
		if (ASocialGroup* Group = Find(Pair.Key))
		{
			Group->GroupId = 0;
			Unclaimed.Add(Pair.Value);
		}
	}
	Records.Reset();
	for (const FRecord& Record : Unclaimed)
	{
		if (Record.Group.IsValid() && Record.Group->IsSpontaneous())
		{
			Record.Group->Destroy();
		}
	}

	TArray<MingleGroupState> Saved;
	Mingle::ReadAll(Core, Saved, mingle_get_groups);
	for (const MingleGroupState& State : Saved)
	{
		const FRecord* Match = Unclaimed.FindByPredicate([&State](const FRecord& Record)
			{ return Record.Tag == State.tag && Record.Group.IsValid() && Record.Group->GroupId == 0; });
		ASocialGroup* Group = State.is_spontaneous ? Embody(State.id) : Match ? Match->Group.Get() : nullptr;
		if (Group)
		{
			Recall(*Group, State);
		}
		else
		{
			mingle_remove_group(Core, State.id);
		}
	}

	// A group that the snapshot lacks starts afresh, with those of its members whom no saved group has taken.
	for (const FRecord& Record : Unclaimed)
	{
		ASocialGroup* Group = Record.Group.Get();
		if (Group && Group->GroupId == 0 && !Group->bLeftPlay)
		{
			const TArray<AActor*> Members = Group->GetMembers().FilterByPredicate(
				[Group](const AActor* Member)
				{
					const UVHSocialGroups* Agent = UVHSocialGroups::Of(Member);
					return Agent && Agent->GetGroup() == Group;
				});
			Vacate(*Group);
			if (!Group->bServesPlace)
			{
				Found(*Group, Members);
			}
		}
	}
}

void FMingleGroups::Recall(ASocialGroup& Group, const MingleGroupState& State)
{
	MingleGroupSettings Settings = mingle_group_settings_default();
	mingle_get_group_settings(Core, State.id, &Settings, sizeof(Settings));
	Mingle::ApplySettings(Settings, Group);
	Mingle::ReadDialogue(Core, State.id, Group,
		[this](const MingleLine& Line, FMingleDialogueLine& Entry)
		{
			Entry.Speaker = Agents.FindActor(Line.speaker);
			Entry.Addressee = Agents.FindActor(Line.addressee);
			Entry.bAddressesPlayer = Line.addressed_user != 0 && Line.addressed_user == Users.GetFirst();
			if (Line.addressed_user != 0 && !Entry.bAddressesPlayer)
			{
				Entry.Addressee = Users.FindPawn(Line.addressed_user);
			}
		});
	Group.bHasNewScript |= Group.Script != Group.Dialogues;
	Group.Script = Group.Dialogues;
	Group.SetActorLocation(Mingle::ToLocation(State.position));
	Bind(Group, State);
	RecallPeople(Group, State);
}

void FMingleGroups::RecallPeople(ASocialGroup& Group, const MingleGroupState& State)
{
	FMingleGroupState& Latest = Group.Latest;
	Latest.Clear();
	TArray<MingleAgentId> Members;
	Mingle::ReadList(Members,
		[this, &State](MingleAgentId* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_get_members(Core, State.id, Buffer, Capacity, Count); });
	for (const MingleAgentId Member : Members)
	{
		Latest.Members.Add(Agents.FindActor(Member));
	}
	for (const MingleUserId User : Users.GetIds())
	{
		MingleUserState UserState = MINGLE_USER_STATE_IDLE;
		const APlayerController* Player = Users.Find(User);
		if (Player && mingle_get_user_state(Core, State.id, User, &UserState) == MINGLE_STATUS_OK)
		{
			Latest.SetStateOf(Player->GetPlayerState<APlayerState>(), static_cast<EMingleUserState>(UserState));
		}
	}
	if (State.dialogue == MINGLE_DIALOGUE_STATUS_PLAYING)
	{
		Latest.StartLine(Agents.FindActor(State.speaker), static_cast<int32>(State.line));
	}
	else if (Group.bAnnouncesTurns)
	{
		Latest.Talker = Agents.FindActor(State.speaker);
	}
	// A dialogue that finished before the save does not finish again.
	Group.Announced.Dialogue = Latest.Dialogue = static_cast<EMingleDialogueStatus>(State.dialogue);
	Publish(Group);
}

void FMingleGroups::Publish(ASocialGroup& Group)
{
	Group.ForceNetUpdate();
	Group.Announce(Group.Latest);
}
