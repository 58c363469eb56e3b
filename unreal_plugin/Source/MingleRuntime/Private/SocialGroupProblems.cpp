#include "SocialGroupProblems.h"

#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"

#if WITH_EDITOR
#include "UObject/UnrealType.h"
#endif

namespace
{
void FindMemberProblems(const ASocialGroup& Group, TArray<FString>& Problems)
{
	const int32 Size = Group.bSpawnAsGroup ? Group.GroupSize : Group.AgentsInGroup.Num();
	const int32 Most = static_cast<int32>(MINGLE_LIMIT_MEMBERS);
	if (Size > Most)
	{
		Problems.Add(FString::Printf(TEXT("a group holds %d members, not %d. Make it smaller."), Most, Size));
	}
	if (Group.bSpawnAsGroup)
	{
		if (!Group.VHTypes.ContainsByPredicate([](const TSubclassOf<AActor>& Type) { return Type.Get() != nullptr; }))
		{
			Problems.Add(TEXT("Spawn As Group spawns nobody. Add a class to VH Types."));
		}
		return;
	}
	for (int32 Index = 0; Index < Size; ++Index)
	{
		const AActor* Member = Group.AgentsInGroup[Index];
		if (!Member)
		{
			Problems.Add(
				FString::Printf(TEXT("entry %d of Agents In Group is empty. Pick an actor, or remove it."), Index));
		}
		else if (!Member->FindComponentByClass<UVHSocialGroups>())
		{
			Problems.Add(FString::Printf(
				TEXT("%s cannot be a member. Add a VHSocialGroups component to it."), *Mingle::NameOf(Member)));
		}
	}
}

void FindDialogueProblems(const ASocialGroup& Group, TArray<FString>& Problems)
{
	if (const MingleStatus Status = FMingleDialogueDef(Group).Check(); Status != MINGLE_STATUS_OK)
	{
		Problems.Add(FString::Printf(
			TEXT("it has no dialogue until Dialogues or Number Of Agents In Conversation is changed: %s."),
			*Mingle::Explain(Status)));
	}
	if (Group.bStartDialogue && Group.Dialogues.IsEmpty())
	{
		Problems.Add(TEXT("Start Dialogue has nothing to play. Add entries to Dialogues, or turn it off."));
	}
	for (int32 Index = 0; Index < Group.Dialogues.Num(); ++Index)
	{
		const FMingleDialogueLine& Line = Group.Dialogues[Index];
		if (Line.Audiofile.IsNull() && Line.AnimationFile.IsEmpty() && Line.Seconds <= 0.0f)
		{
			Problems.Add(
				FString::Printf(TEXT("entry %d of Dialogues is empty. Give it an Audiofile or Seconds."), Index));
		}
		if (Line.Speaker && !Line.Speaker->FindComponentByClass<UVHSocialGroups>())
		{
			Problems.Add(FString::Printf(TEXT("%s cannot speak entry %d of Dialogues, which is cast instead. Add a "
											  "VHSocialGroups component to it."),
				*Mingle::NameOf(Line.Speaker), Index));
		}
		if (Line.Speaker && Line.Speaker == Line.Addressee && !Line.bAddressesPlayer)
		{
			Problems.Add(
				FString::Printf(TEXT("entry %d of Dialogues is addressed to its own Speaker. Change either."), Index));
		}
	}
}
}

TArray<FString> Mingle::FindProblems(const ASocialGroup& Group)
{
	TArray<FString> Problems;
	const MingleGroupSettings Settings = SettingsOf(Group);
	if (const MingleStatus Status = mingle_check_group_settings(&Settings); Status != MINGLE_STATUS_OK)
	{
		Problems.Add(FString::Printf(TEXT("it uses the default settings, because %s."), *Explain(Status)));
	}
	FindMemberProblems(Group, Problems);
	FindDialogueProblems(Group, Problems);
	return Problems;
}

#if WITH_EDITOR

EDataValidationResult ASocialGroup::IsDataValid(FDataValidationContext& Context) const
{
	// A Blueprint's defaults may leave things for each placed group to fill in.
	const TArray<FString> Problems = IsTemplate() ? TArray<FString>() : Mingle::FindProblems(*this);
	return Mingle::Validate(*this, Super::IsDataValid(Context), Problems, Context);
}

void ASocialGroup::PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent)
{
	Super::PostEditChangeProperty(PropertyChangedEvent);
	// Only the distances: a list is always incomplete while it is being filled in.
	const MingleGroupSettings Settings = Mingle::SettingsOf(*this);
	if (PropertyChangedEvent.ChangeType != EPropertyChangeType::Interactive && !HasActorBegunPlay())
	{
		Mingle::Succeeded(mingle_check_group_settings(&Settings), this, TEXT("it would use the default settings"));
	}
}

#endif
