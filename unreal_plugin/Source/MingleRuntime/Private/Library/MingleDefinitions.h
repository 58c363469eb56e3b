#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "MingleTypes.h"

class ASocialGroup;

/** Properties as the library's definitions, and back again after a snapshot is loaded. */
namespace Mingle
{
MingleTraits ToTraits(const FMingleTraits& Traits);
FMingleTraits FromTraits(const MingleTraits& Traits);

MingleGroupSettings SettingsOf(const ASocialGroup& Group);
void ApplySettings(const MingleGroupSettings& Settings, ASocialGroup& Group);

MingleGoal GoalAt(MingleGoalKind Kind, const FVector& Location, float Radius = 0.0f);
MingleGoal GoalIn(MingleGoalKind Kind, const FMingleArea& Area);

/** Reads a group's dialogue from the library into its properties. NamePeople turns a line's ids into actors. */
void ReadDialogue(MingleWorld* World, MingleGroupId Id, ASocialGroup& Group,
	const TFunction<void(const MingleLine&, FMingleDialogueLine&)>& NamePeople);

/** The library's definitions are plain data whose padding is named, so their bytes can be compared. */
template <typename DefinitionType>
bool Differ(const DefinitionType& A, const DefinitionType& B)
{
	return FMemory::Memcmp(&A, &B, sizeof(DefinitionType)) != 0;
}
}

/** A group's dialogue as the library takes it, with the text that its lines point to. */
class FMingleDialogueDef
{
public:
	explicit FMingleDialogueDef(const ASocialGroup& Group);
	FMingleDialogueDef(const FMingleDialogueDef&) = delete;
	FMingleDialogueDef& operator=(const FMingleDialogueDef&) = delete;

	/** It names nobody, until the ids of its speaker and its addressee are filled in. */
	MingleLine& LineAt(int32 Index) { return Lines[Index]; }

	MingleStatus Check() const;
	MingleStatus GiveTo(MingleWorld* World, MingleGroupId Id) const;

private:
	const char* Keep(const FString& Text);

	MingleDialogueSettings Settings;
	TArray<MingleLine> Lines;
	TArray<TArray<char>> Texts;
};
