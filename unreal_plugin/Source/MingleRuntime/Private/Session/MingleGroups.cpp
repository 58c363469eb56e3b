#include "Session/MingleGroups.h"

#include "Session/MingleUsers.h"
#include "Level/MingleFloor.h"
#include "Level/MingleLifetime.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "Session/MingleAgents.h"
#include "Session/MingleArrivals.h"
#include "SocialGroup.h"
#include "SocialGroupProblems.h"

namespace
{
/** The result points to Settings, unless they are bad. That is among the group's problems, and the defaults stand in.
 */
MingleGroupDef DescribeGroup(const ASocialGroup& Group, const MingleGroupSettings& Settings)
{
	MingleGroupDef Def = mingle_group_def_default();
	Def.position = Mingle::ToPosition(Mingle::FloorUnder(*Group.GetWorld(), Group.GetActorLocation(), &Group));
	Def.tag = Mingle::TagOf(Group, Group.SaveName);
	Def.settings = mingle_check_group_settings(&Settings) == MINGLE_STATUS_OK ? &Settings : nullptr;
	return Def;
}
}

void FMingleGroups::Arrive(ASocialGroup& Group)
{
	Arrivals.Add(&Group);
}

void FMingleGroups::Muster()
{
	for (auto It = Records.CreateIterator(); It; ++It)
	{
		if (!Find(It.Key()))
		{
			// One that broke up is gone from the library already.
			mingle_remove_group(Core, It.Key());
			It.RemoveCurrent();
		}
	}
	for (const TWeakObjectPtr<ASocialGroup>& Group : Mingle::TakeInLastingOrder(Arrivals))
	{
		Admit(Group.Get());
	}
}

MingleGroupId FMingleGroups::Admit(ASocialGroup* Group)
{
	if (!IsValid(Group) || Group->bLeftPlay)
	{
		return 0;
	}
	if (Group->GroupId != 0 || Group->bServesPlace)
	{
		return Group->GroupId;
	}
	for (const FString& Problem : Mingle::FindProblems(*Group))
	{
		Mingle::Warn(Group, Problem);
	}
	TArray<AActor*> Members;
	if (Group->bSpawnAsGroup)
	{
		Members = SpawnMembers(*Group);
	}
	else
	{
		for (AActor* Member : Group->AgentsInGroup)
		{
			Members.Add(Member);
		}
	}
	// Spawning runs Blueprints, which may have destroyed the group.
	const MingleGroupId Id = Group->bLeftPlay ? 0 : Found(*Group, Members);
	return Find(Id) ? Id : 0;
}

MingleGroupId FMingleGroups::Found(ASocialGroup& Group, const TArray<AActor*>& Members)
{
	const MingleGroupSettings Settings = Mingle::SettingsOf(Group);
	const MingleGroupDef Def = DescribeGroup(Group, Settings);
	MingleGroupState State = {};
	if (!Mingle::Succeeded(mingle_add_group(Core, &Def, &State.id), &Group, TEXT("it cannot be a group")))
	{
		return 0;
	}
	mingle_get_group(Core, State.id, &State, sizeof(State));
	Bind(Group, State);
	for (const AActor* Member : Members)
	{
		const MingleAgentId Agent = Agents.Admit(Member);
		const MingleStatus Status = Agent != 0 ? mingle_add_member(Core, Agent, State.id) : MINGLE_STATUS_OK;
		if (Status == MINGLE_STATUS_ALREADY_MEMBER)
		{
			Mingle::Warn(&Group,
				FString::Printf(TEXT("%s belongs to another group. List it in one Agents In Group only."),
					*Mingle::NameOf(Member)));
		}
		else if (Status != MINGLE_STATUS_OK)
		{
			Mingle::Succeeded(Status, &Group, *FString::Printf(TEXT("%s cannot be a member"), *Mingle::NameOf(Member)));
		}
	}
	SetupDialogue(Group);
	return State.id;
}

TArray<AActor*> FMingleGroups::SpawnMembers(ASocialGroup& Group)
{
	TArray<UClass*> Classes;
	TArray<MingleAgentDef> Types;
	for (const TSubclassOf<AActor>& Type : Group.VHTypes)
	{
		if (Type.Get())
		{
			Classes.Add(Type.Get());
			Types.Add(mingle_agent_def_default());
		}
	}

	// An actor's traits are known only once it exists. So the library deals the types and the slots to a group of
	// placeholders, whose places the actors then take.
	const MingleGroupSettings Settings = Mingle::SettingsOf(Group);
	const MingleGroupDef Def = DescribeGroup(Group, Settings);
	MingleSpawnDef Spawn = mingle_spawn_def_default();
	Spawn.size = static_cast<uint32>(FMath::Clamp(Group.GroupSize, 0, static_cast<int32>(MINGLE_LIMIT_MEMBERS)));
	Spawn.types = Types.GetData();
	Spawn.type_count = static_cast<size_t>(Types.Num());

	MingleGroupId Rehearsal = 0;
	TArray<MingleSpawned> Placeholders;
	Placeholders.SetNumUninitialized(static_cast<int32>(Spawn.size));
	const MingleStatus Status = Mingle::ReadList(Placeholders,
		[&](MingleSpawned* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_spawn_group(Core, &Def, &Spawn, &Rehearsal, Buffer, sizeof(MingleSpawned), Capacity, Count); });
	Mingle::Succeeded(Status, &Group, TEXT("it cannot spawn its members"));
	mingle_remove_group(Core, Rehearsal);

	TArray<AActor*> Members;
	for (int32 Index = 0; Index < Placeholders.Num(); ++Index)
	{
		MingleAgentState Slot = {};
		mingle_get_agent(Core, Placeholders[Index].agent, &Slot, sizeof(Slot));
		mingle_remove_agent(Core, Placeholders[Index].agent);
		const FString SaveName = FString::Printf(TEXT("%s/%d"), *Mingle::LastingNameOf(Group, Group.SaveName), Index);
		UClass* Class = Classes[static_cast<int32>(Placeholders[Index].type_index)];
		if (AActor* Member =
				Agents.Spawn(Class, Mingle::ToLocation(Slot.position), Mingle::ToYaw(Slot.facing), Group, SaveName))
		{
			Members.Add(Member);
			Group.SpawnedMembers.Add(Member);
		}
	}
	return Members;
}

void FMingleGroups::Bind(ASocialGroup& Group, const MingleGroupState& State)
{
	Group.GroupId = State.id;
	Records.Add(State.id,
		FRecord{&Group, State.tag, Mingle::SettingsOf(Group), Group.GetActorLocation(),
			Mingle::ToLocation(State.position)});
}

MingleStatus FMingleGroups::SetupDialogue(ASocialGroup& Group)
{
	FMingleDialogueDef Def(Group);
	for (int32 Index = 0; Index < Group.Dialogues.Num(); ++Index)
	{
		const FMingleDialogueLine& Entry = Group.Dialogues[Index];
		MingleLine& Line = Def.LineAt(Index);
		Line.speaker = Agents.Admit(Entry.Speaker);
		Line.addressed_user = Entry.bAddressesPlayer ? Users.GetFirst() : Users.IdOf(Entry.Addressee);
		Line.addressee = Entry.bAddressesPlayer || Line.addressed_user != 0 ? 0 : Agents.Admit(Entry.Addressee);
	}
	const MingleStatus Status = Def.GiveTo(Core, Group.GroupId);
	if (Status == MINGLE_STATUS_OK && Group.Script != Group.Dialogues)
	{
		Group.Script = Group.Dialogues;
		Group.bHasNewScript = true;
	}
	return Status;
}

MingleStatus FMingleGroups::PrepareDialogue(ASocialGroup& Group)
{
	if (Group.Dialogues.IsEmpty())
	{
		Mingle::Warn(&Group, TEXT("Start Dialogue has nothing to play. Add entries to Dialogues."));
	}
	const bool bUnderWay = Group.Latest.Dialogue == EMingleDialogueStatus::Waiting ||
		Group.Latest.Dialogue == EMingleDialogueStatus::Playing ||
		Group.Latest.Dialogue == EMingleDialogueStatus::Paused;
	return bUnderWay && Group.Dialogues == Group.Script ? MINGLE_STATUS_OK : SetupDialogue(Group);
}

void FMingleGroups::Report()
{
	for (auto& Pair : Records)
	{
		FRecord& Record = Pair.Value;
		const ASocialGroup* Group = Find(Pair.Key);
		if (!Group)
		{
			continue;
		}
		const MingleGroupSettings Settings = Mingle::SettingsOf(*Group);
		if (Mingle::Differ(Settings, Record.Settings))
		{
			Record.Settings = Settings;
			Mingle::Succeeded(
				mingle_set_group_settings(Core, Pair.Key, &Settings), Group, TEXT("it keeps its last settings"));
		}
		if (!Group->bServesPlace && !Group->GetActorLocation().Equals(Record.Location, 1.0))
		{
			Record.Location = Group->GetActorLocation();
			Record.Centre = Mingle::FloorUnder(World, Record.Location, Group);
			Mingle::Succeeded(mingle_place_group(Core, Pair.Key, Mingle::ToPosition(Record.Centre)), Group,
				TEXT("it cannot be moved there"));
		}
	}
}

ASocialGroup* FMingleGroups::Find(MingleGroupId Id) const
{
	const FRecord* Record = Records.Find(Id);
	ASocialGroup* Group = Record ? Record->Group.Get() : nullptr;
	return Group && Group->GroupId == Id ? Group : nullptr;
}
