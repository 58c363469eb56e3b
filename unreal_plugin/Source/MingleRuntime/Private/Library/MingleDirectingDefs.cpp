#include "Library/MingleDirectingDefs.h"

#include "Hash/CityHash.h"
#include "Level/MingleShapes.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleUnits.h"
#include "MinglePlace.h"
#include "MingleRoutine.h"
#include "MingleSource.h"

namespace
{
MingleTimeRange ToTimeRange(float Seconds, float UpToSeconds)
{
	return {Seconds, Seconds == 0.0f ? 0.0f : FMath::Max(Seconds, UpToSeconds)};
}

class FMinglePlaceDef : public FMingleDirectingDef
{
public:
	explicit FMinglePlaceDef(const AMinglePlace& Place)
		: Queue(Mingle::ToPositions(Mingle::InWorld(Place, Place.Queue)))
		, bIsAudience(Place.bIsAudience)
	{
		Def.kind = Mingle::ToPlaceKind(Place.Kind);
		Def.seconds = ToTimeRange(Place.Seconds, Place.UpToSeconds);
		Def.attracts = Place.Attracts;
		Def.converses = Place.bConverses;
		if (bIsAudience)
		{
			Audience.at = Mingle::ToPosition(Place.GetActorLocation());
			Audience.facing = Mingle::ToFacing(Place.GetActorRotation().Yaw);
			Audience.radius = Mingle::ToMetres(Place.AudienceRadius);
			Audience.arc = Place.AudienceArc;
			Audience.rows = static_cast<uint32>(FMath::Max(Place.AudienceRows, 0));
			Mix(&Audience, sizeof(Audience));
		}
		for (const FMinglePlaceSlot& Given : Place.GetWorldSlots())
		{
			MingleSlotDef Slot = mingle_slot_def_default();
			Slot.at = Mingle::ToPosition(Given.Location);
			Slot.facing = Mingle::ToFacing(Given.Yaw);
			Slot.posture = static_cast<MinglePosture>(Given.Posture);
			Slots.Add(Slot);
			Mix(&Slot, sizeof(Slot));
		}
		Mix(&Def, sizeof(Def));
		Mix(Queue.GetData(), sizeof(MingleVec3) * static_cast<size_t>(Queue.Num()));
	}

	virtual MingleStatus AddTo(MingleWorld* World, uint64 Tag, uint64_t& OutId) const override
	{
		MinglePlaceDef Whole = Def;
		Whole.tag = Tag;
		Whole.slots = Slots.GetData();
		Whole.slot_count = static_cast<size_t>(Slots.Num());
		Whole.audience = bIsAudience ? &Audience : nullptr;
		Whole.queue = Queue.GetData();
		Whole.queue_point_count = static_cast<size_t>(Queue.Num());
		return mingle_add_place(World, &Whole, &OutId);
	}

private:
	MinglePlaceDef Def = mingle_place_def_default();
	MingleAudience Audience = mingle_audience_default();
	TArray<MingleSlotDef> Slots;
	TArray<MingleVec3> Queue;
	bool bIsAudience;
};

class FMingleRoutineDef : public FMingleDirectingDef
{
public:
	FMingleRoutineDef(const AMingleRoutine& Routine, const FMingleSubjectOf& SubjectOf)
	{
		Def.looped = Routine.bLooped;
		Mix(&Def, sizeof(Def));
		for (const FMingleRoutineStep& Given : Routine.Steps)
		{
			MingleRoutineStep Step = mingle_routine_step_default();
			Step.seconds = ToTimeRange(Given.Seconds, Given.UpToSeconds);
			Mix(&Step, sizeof(Step));
			MingleGoal Goal;
			const FString Label = FString::Printf(TEXT("step %d"), Steps.Num());
			if (!TakeGoal(Given.Goal, Routine.GetActorTransform(), SubjectOf, Label, Goal) &&
				Goal.kind != MINGLE_GOAL_KIND_ROUTINE)
			{
				// The library waits as long after a step that has failed.
				Goal = mingle_goal_default();
				Step.seconds = ToTimeRange(1.0f, 1.0f);
			}
			Steps.Add(Step);
			Goals.Add(Goal);
		}
	}

	virtual MingleStatus AddTo(MingleWorld* World, uint64 Tag, uint64_t& OutId) const override
	{
		TArray<MingleRoutineStep> WholeSteps = Steps;
		for (int32 Index = 0; Index < Steps.Num(); ++Index)
		{
			WholeSteps[Index].goal = &Goals[Index];
		}
		MingleRoutineDef Whole = Def;
		Whole.tag = Tag;
		Whole.steps = WholeSteps.GetData();
		Whole.step_count = static_cast<size_t>(WholeSteps.Num());
		return mingle_add_routine(World, &Whole, &OutId);
	}

private:
	MingleRoutineDef Def = mingle_routine_def_default();
	TArray<MingleRoutineStep> Steps;
	TArray<MingleGoal> Goals;
};

class FMingleSourceDef : public FMingleDirectingDef
{
public:
	FMingleSourceDef(const AMingleSource& Source, const FMingleSubjectOf& SubjectOf)
	{
		FMingleArea Patch;
		Patch.Centre = Source.GetActorLocation();
		Patch.Extent = Source.Extent;
		Def.area = Mingle::GoalIn(MINGLE_GOAL_KIND_WANDER, Patch).area;
		Def.floor_height = Mingle::ToPosition(Patch.Centre).z;
		Def.rate = Source.Rate;
		Def.until = Source.Until;
		Def.most = static_cast<uint32>(FMath::Max(Source.MostAtOnce, 0));
		Mix(&Def, sizeof(Def));
		if (Source.bVariesTraits)
		{
			Traits[0] = Mingle::ToTraits(Source.Traits);
			Traits[1] = Mingle::ToTraits(Source.VariedTo);
		}
		Mix(Traits, sizeof(Traits));
		for (const int32 Size : Source.PartySizes)
		{
			Party.Add(static_cast<uint32>(FMath::Max(Size, 0)));
			Mix(&Size, sizeof(Size));
		}
		bReady = TakeGoal(Source.Goal, Source.GetActorTransform(), SubjectOf, TEXT("its Goal"), Goal);
		if (!bReady)
		{
			// The editor has no subjects, and still checks the rest.
			Goal = mingle_goal_default();
		}
		if (!Source.VHTypes.ContainsByPredicate([](const TSubclassOf<AActor>& Type) { return Type.Get() != nullptr; }))
		{
			bReady = false;
			Problems.Add(TEXT("it spawns nobody. Add a class to VH Types."));
		}
	}

	virtual MingleStatus AddTo(MingleWorld* World, uint64 Tag, uint64_t& OutId) const override
	{
		MingleSourceDef Whole = Def;
		Whole.tag = Tag;
		Whole.traits = &Traits[0];
		Whole.varied_to = &Traits[1];
		Whole.goal = &Goal;
		Whole.party = Party.GetData();
		Whole.party_size_count = static_cast<size_t>(Party.Num());
		return mingle_add_source(World, &Whole, &OutId);
	}

private:
	MingleSourceDef Def = mingle_source_def_default();
	MingleTraits Traits[2] = {mingle_traits_default(), mingle_traits_default()};
	MingleGoal Goal = mingle_goal_default();
	TArray<uint32> Party;
};
}

TSharedPtr<FMingleDirectingDef> FMingleDirectingDef::Of(
	const AMingleDirectingActor& Actor, const FMingleSubjectOf& SubjectOf)
{
	if (const AMinglePlace* Place = Cast<AMinglePlace>(&Actor))
	{
		return MakeShared<FMinglePlaceDef>(*Place);
	}
	if (const AMingleRoutine* Routine = Cast<AMingleRoutine>(&Actor))
	{
		return MakeShared<FMingleRoutineDef>(*Routine, SubjectOf);
	}
	if (const AMingleSource* Source = Cast<AMingleSource>(&Actor))
	{
		return MakeShared<FMingleSourceDef>(*Source, SubjectOf);
	}
	return nullptr;
}

void FMingleDirectingDef::Mix(const void* Bytes, size_t Size)
{
	const uint64 Pair[] = {
		Fingerprint, Size == 0 ? 0 : CityHash64(static_cast<const char*>(Bytes), static_cast<uint32>(Size))};
	Fingerprint = static_cast<uint32>(CityHash64(reinterpret_cast<const char*>(Pair), sizeof(Pair)));
}

bool FMingleDirectingDef::TakeGoal(const FMingleGoal& Goal, const FTransform& Frame, const FMingleSubjectOf& SubjectOf,
	const FString& Label, MingleGoal& OutGoal)
{
	const MingleGoal WithoutSubject = Mingle::ToGoal(Goal, Frame, FMingleSubject());
	Mix(&WithoutSubject, sizeof(WithoutSubject));
	if (const FString Problem = Mingle::FindTargetProblem(Goal); !Problem.IsEmpty())
	{
		Problems.Add(FString::Printf(TEXT("%s %s."), *Label, *Problem));
	}
	const FMingleSubject Subject = SubjectOf(Goal);
	Subjects.Add(Subject.Id);
	OutGoal = Mingle::ToGoal(Goal, Frame, Subject);
	return Subject.Id != 0 || !Mingle::HasSubject(Goal.Kind);
}
