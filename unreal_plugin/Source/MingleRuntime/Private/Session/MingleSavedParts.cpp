#include "Session/MingleSavedParts.h"

#include "Level/MingleLifetime.h"
#include "Library/MingleDirectingDefs.h"
#include "Library/MingleErrors.h"
#include "MingleDirectingActor.h"
#include "Session/MingleGoals.h"

namespace
{
constexpr uint64 NameHalfOfTag = 0xFFFFFFFF00000000ull;

// A part may be refused only because its tile of the navigation mesh has yet to be streamed in.
constexpr double SecondsBetweenTries = 1.0;
constexpr double SecondsToAwaitTiles = 5.0;

/** A subject that has only gone changes nothing, because the library then skips it by itself. */
bool HasNewSubject(const TArray<uint64>& Latest, const TArray<uint64>& Sent)
{
	for (int32 Index = 0; Index < Latest.Num(); ++Index)
	{
		if (Latest[Index] != 0 && (!Sent.IsValidIndex(Index) || Latest[Index] != Sent[Index]))
		{
			return true;
		}
	}
	return false;
}
}

FMingleSavedParts::FMingleSavedParts(UWorld& InWorld, MingleWorld* InCore, FMingleGoals& InGoals)
	: World(InWorld)
	, Core(InCore)
	, SubjectOf([&InGoals](const FMingleGoal& Goal) { return InGoals.SubjectOf(Goal); })
{
}

void FMingleSavedParts::Arrive(AMingleDirectingActor& Actor)
{
	// An actor that is streamed out and in again is the same object.
	if (!Records.ContainsByPredicate([&Actor](const FRecord& Record) { return Record.Actor.Get() == &Actor; }))
	{
		Records.AddDefaulted_GetRef().Actor = &Actor;
	}
}

void FMingleSavedParts::Muster(double Now)
{
	// By index, because replacing a part runs Blueprints, which may spawn more.
	for (int32 Index = 0; Index < Records.Num(); ++Index)
	{
		Update(Index, Now);
	}
	Records.RemoveAll([](const FRecord& Record) { return !Record.Actor.IsValid() && Record.Id == 0; });
}

void FMingleSavedParts::Update(int32 Index, double Now)
{
	FRecord& Record = Records[Index];
	AMingleDirectingActor* Actor = Record.Actor.Get();
	if (Actor && Record.Name == 0)
	{
		Record.Name = Mingle::TagOf(*Actor, Actor->SaveName) & NameHalfOfTag;
	}
	if (!Actor || !Actor->bEnabled || !Actor->HasActorBegunPlay())
	{
		Record.Tag = 0;
		Exchange(Index, 0);
		return;
	}
	Actor->LibraryId = Record.Id;

	const TSharedPtr<FMingleDirectingDef> Def = FMingleDirectingDef::Of(*Actor, SubjectOf);
	const uint64 Tag = Record.Name | Def->Fingerprint;
	if (Tag != Record.Tag)
	{
		for (const FString& Problem : Def->Problems)
		{
			Mingle::Warn(Actor, Problem);
		}
	}
	if (Tag != Record.Tag || HasNewSubject(Def->Subjects, Record.Subjects) || !Def->bReady)
	{
		Record.Tag = Tag;
		Record.Subjects = Def->Subjects;
		Record.bPending = true;
		Record.bHasWarned = false;
		Record.NextTry = Now;
		Record.WarningTime = Now + (Mingle::HasGround(Core) ? SecondsToAwaitTiles : 0.0);
	}
	if (!Def->bReady)
	{
		Exchange(Index, 0);
	}
	else if (Record.bPending && Now >= Record.NextTry && !AwaitsGround())
	{
		uint64_t NewId = 0;
		const MingleStatus Status = Def->AddTo(Core, Tag, NewId);
		Record.bPending = Status != MINGLE_STATUS_OK;
		Record.NextTry = Now + SecondsBetweenTries;
		if (!Record.bPending)
		{
			Exchange(Index, NewId);
		}
		else if (Now >= Record.WarningTime && !Record.bHasWarned)
		{
			Record.bHasWarned = true;
			Mingle::Succeeded(Status, Actor, Record.Id != 0 ? TEXT("it stays as it was") : TEXT("agents ignore it"));
		}
	}
}

void FMingleSavedParts::Exchange(int32 Index, uint64 NewId)
{
	AMingleDirectingActor* Actor = Records[Index].Actor.Get();
	const uint64 OldId = Records[Index].Id;
	Records[Index].Id = NewId;
	if (Actor)
	{
		Actor->LibraryId = NewId;
	}
	if (OldId != NewId)
	{
		Replace(Actor, OldId, NewId);
	}
}

void FMingleSavedParts::Rebind()
{
	TArray<FPart> Saved = List();
	for (FRecord& Record : Records)
	{
		AMingleDirectingActor* Actor = Record.Actor.Get();
		const FPart* Match =
			Saved.FindByPredicate([&Record](const FPart& Part) { return (Part.Tag & NameHalfOfTag) == Record.Name; });
		const FPart Part = Actor && Match ? *Match : FPart{0, 0};
		Saved.RemoveAll([&Part](const FPart& Each) { return Each.Id == Part.Id; });
		Record.Id = Part.Id;
		Record.Tag = Part.Tag;
		Record.bPending = false;
		if (Actor)
		{
			Actor->LibraryId = Part.Id;
			Record.Subjects = FMingleDirectingDef::Of(*Actor, SubjectOf)->Subjects;
		}
	}
	for (const FPart& Orphan : Saved)
	{
		Replace(nullptr, Orphan.Id, 0);
	}
}

AMingleDirectingActor* FMingleSavedParts::FindByTag(uint64 Tag) const
{
	const FRecord* Found = Records.FindByPredicate(
		[Tag](const FRecord& Record) {
			return Record.Name == (Tag & NameHalfOfTag) && Record.Actor.IsValid() && Record.Actor->HasActorBegunPlay();
		});
	return Found ? Found->Actor.Get() : nullptr;
}

TArray<AMingleDirectingActor*> FMingleSavedParts::GetActors() const
{
	TArray<AMingleDirectingActor*> Actors;
	for (const FRecord& Record : Records)
	{
		if (Record.Actor.IsValid())
		{
			Actors.Add(Record.Actor.Get());
		}
	}
	return Actors;
}
