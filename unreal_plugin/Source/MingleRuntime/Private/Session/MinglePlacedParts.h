#pragma once

#include "CoreMinimal.h"
#include "Library/MingleErrors.h"
#include "UObject/WeakObjectPtrTemplates.h"

/** Keeps one of the library's links, or one of its zones, for each such actor that is in play and enabled. */
template <typename DefType>
class TMinglePlacedParts
{
	using FActor = typename DefType::FActor;

public:
	explicit TMinglePlacedParts(MingleWorld* InCore)
		: Core(InCore)
	{
	}

	void Arrive(FActor& Actor)
	{
		// An actor that is streamed out and in again is the same object.
		if (!Records.ContainsByPredicate([&Actor](const FRecord& Record) { return Record.Actor.Get() == &Actor; }))
		{
			Records.AddDefaulted_GetRef().Actor = &Actor;
		}
	}

	/** Adds, replaces and removes parts to match the actors. */
	void Muster()
	{
		for (FRecord& Record : Records)
		{
			Update(Record);
		}
		Records.RemoveAll([](const FRecord& Record) { return !Record.Actor.IsValid(); });
	}

	/** The parts belong to the level: those of a world that has just been loaded give way to the actors'. */
	void Rebind()
	{
		DefType::RemoveAll(Core);
		for (FRecord& Record : Records)
		{
			Record.Id = 0;
			Record.Def = DefType();
		}
		Muster();
	}

	/** The actor of a part, unless that part has been removed or replaced. */
	FActor* Find(uint64 Id) const
	{
		const FRecord* Found = Records.FindByPredicate([Id](const FRecord& Record) { return Record.Id == Id; });
		return Found ? Found->Actor.Get() : nullptr;
	}

private:
	struct FRecord
	{
		TWeakObjectPtr<FActor> Actor;
		uint64_t Id = 0;
		/** As last sent, even if refused, so that a bad value is logged once. */
		DefType Def;
	};

	void Update(FRecord& Record)
	{
		const FActor* Actor = Record.Actor.Get();
		const bool bWanted = Actor && Actor->bEnabled && Actor->HasActorBegunPlay();
		const DefType Def = bWanted ? DefType(*Actor) : DefType();
		if (!Def.Differs(Record.Def))
		{
			return;
		}
		if (Record.Id != 0)
		{
			DefType::Remove(Core, Record.Id);
			Record.Id = 0;
		}
		Record.Def = Def;
		if (bWanted)
		{
			Mingle::Succeeded(Def.AddTo(Core, Record.Id), Actor, TEXT("routes ignore it"));
		}
	}

	MingleWorld* Core;
	TArray<FRecord> Records;
};
