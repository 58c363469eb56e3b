#include "MingleGuideComponent.h"

#include "MinglePlace.h"
#include "MingleRoutine.h"
#include "MingleSource.h"
#include "MingleStimulusComponent.h"
#include "Level/MingleShapes.h"
#include "Library/MingleGoalDefs.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleUnits.h"
#include "MingleLink.h"
#include "MingleWall.h"
#include "MingleZone.h"
#include "SocialGroup.h"

namespace
{
// Not local: Microsoft's older lambda parser would want it captured.
constexpr int32 CircleSegments = 48;

void TraceArc(const FVector& Centre, double Radius, double FromYaw, double Angle, const FColor& Colour,
	TArray<FMingleGuideLine>& Lines)
{
	const auto PointAt = [&](int32 Index)
	{ return Centre + FRotator(0.0, FromYaw + Angle * Index / CircleSegments, 0.0).Vector() * Radius; };
	for (int32 Index = 0; Index < CircleSegments; ++Index)
	{
		Lines.Add({PointAt(Index), PointAt(Index + 1), Colour});
	}
}

void TraceCircle(const FVector& Centre, double Radius, const FColor& Colour, TArray<FMingleGuideLine>& Lines)
{
	TraceArc(Centre, Radius, 0.0, 360.0, Colour, Lines);
}

/** Each of its lines starts at the tip. */
void TraceArrow(const FVector& Tail, const FVector& Tip, const FColor& Colour, TArray<FMingleGuideLine>& Lines)
{
	Lines.Add({Tip, Tail, Colour});
	for (const double Turn : {150.0, -150.0})
	{
		Lines.Add({Tip, Tip + FRotator(0.0, (Tip - Tail).Rotation().Yaw + Turn, 0.0).Vector() * 20.0, Colour});
	}
}

void TraceGroup(const ASocialGroup& Group, TArray<FMingleGuideLine>& Lines)
{
	const int32 Planned = Group.bSpawnAsGroup ? Group.GroupSize : Group.AgentsInGroup.Num();
	const int32 Size = Group.HasActorBegunPlay() ? Group.GetMembers().Num() : FMath::Max(Planned, 0);
	const MingleGroupSettings Settings = Mingle::SettingsOf(Group);
	const FVector Centre = Group.GetActorLocation();
	float Metres = 0.0f;
	if (mingle_get_ring_radius(&Settings, static_cast<uint32>(Size), &Metres) != MINGLE_STATUS_OK)
	{
		TraceCircle(Centre, 50.0, FColor::Red, Lines);
		return;
	}
	const double Ring = Mingle::ToCentimetres(Metres);
	TraceCircle(Centre, Ring, FColor::White, Lines);
	TraceCircle(Centre, Ring + Group.JoinDistance, FColor::Green, Lines);
	TraceCircle(Centre, Ring + Group.JoinDistance + Group.StillStandingVariance, FColor::Orange, Lines);
	TraceCircle(Centre, Ring + Group.GazeDistance, FColor::Cyan, Lines);
	for (const AActor* Member : Group.AgentsInGroup)
	{
		if (Member && !Group.bSpawnAsGroup)
		{
			Lines.Add({Centre, Member->GetActorLocation(), FColor::White});
		}
	}
}

void TraceWall(const AMingleWall& Wall, TArray<FMingleGuideLine>& Lines)
{
	const TArray<FVector> Points = Wall.GetWorldPoints();
	const int32 Count = Wall.Kind == EMingleWallKind::Unwalkable ? Points.Num() : Points.Num() - 1;
	for (int32 Index = 0; Index < Count; ++Index)
	{
		Lines.Add({Points[Index], Points[(Index + 1) % Points.Num()], Wall.bBlocks ? FColor::Red : FColor::White});
	}
}

void TraceLink(const AMingleLink& Link, TArray<FMingleGuideLine>& Lines)
{
	const FColor Colour = Link.bEnabled ? FColor::Cyan : FColor::White;
	Lines.Add({Link.GetWorldStart(), Link.GetWorldEnd(), Colour});
	TraceCircle(Link.GetWorldStart(), 20.0, Colour, Lines);
	if (!Link.bOneWay)
	{
		TraceCircle(Link.GetWorldEnd(), 20.0, Colour, Lines);
	}
}

void TraceZone(const AMingleZone& Zone, TArray<FMingleGuideLine>& Lines)
{
	const FColor Colour = Zone.bEnabled ? FColor::Yellow : FColor::White;
	const TArray<FVector> Points = Zone.GetWorldPoints();
	for (int32 Index = 0; Index < Points.Num(); ++Index)
	{
		Lines.Add({Points[Index], Points[(Index + 1) % Points.Num()], Colour});
	}
	if (Zone.bOneWay)
	{
		const FVector Ahead = FRotator(0.0, Zone.GetActorRotation().Yaw, 0.0).Vector() * 100.0;
		TraceArrow(Zone.GetActorLocation(), Zone.GetActorLocation() + Ahead, Colour, Lines);
	}
}

void TracePlace(const AMinglePlace& Place, TArray<FMingleGuideLine>& Lines)
{
	for (const FMinglePlaceSlot& Slot : Place.GetWorldSlots())
	{
		const FColor Colour = !Place.bEnabled		  ? FColor::White
			: Slot.Posture == EMinglePosture::Seated  ? FColor::Cyan
			: Slot.Posture == EMinglePosture::Leaning ? FColor::Orange
													  : FColor::Green;
		TraceCircle(Slot.Location, 25.0, Colour, Lines);
		TraceArrow(Slot.Location, Slot.Location + FRotator(0.0, Slot.Yaw, 0.0).Vector() * 50.0, Colour, Lines);
	}
	for (int32 Row = 0; Place.bIsAudience && Row < FMath::Min(Place.AudienceRows, 16); ++Row)
	{
		TraceArc(Place.GetActorLocation(), Place.AudienceRadius + 100.0 * Row,
			Place.GetActorRotation().Yaw - Place.AudienceArc / 2.0, Place.AudienceArc,
			Place.bEnabled ? FColor::Green : FColor::White, Lines);
	}
	const TArray<FVector> Queue = Mingle::InWorld(Place, Place.Queue);
	for (int32 Index = 1; Index < Queue.Num(); ++Index)
	{
		TraceArrow(Queue[Index], Queue[Index - 1], FColor::Yellow, Lines);
	}
}

/** Draws the way from a point to one of an actor's goals, and gives where that is, if the editor can know. */
FVector TraceGoal(const AActor& Holder, const FVector& From, const FMingleGoal& Goal, TArray<FMingleGuideLine>& Lines)
{
	FVector To = From;
	if (Mingle::HasLocation(Goal.Kind))
	{
		To = Holder.GetActorTransform().TransformPosition(Goal.Location);
		TraceCircle(To, Goal.Kind == EMingleGoalKind::MoveTo ? 25.0 : Goal.Distance, FColor::Green, Lines);
	}
	else if (Mingle::HasSubject(Goal.Kind) && Goal.Target)
	{
		To = Goal.Target->GetActorLocation();
	}
	if (!To.Equals(From))
	{
		TraceArrow(From, To, FColor::Cyan, Lines);
	}
	return To;
}

void TraceRoutine(const AMingleRoutine& Routine, TArray<FMingleGuideLine>& Lines)
{
	FVector From = Routine.GetActorLocation();
	for (const FMingleRoutineStep& Step : Routine.Steps)
	{
		From = TraceGoal(Routine, From, Step.Goal, Lines);
	}
	if (Routine.bLooped && !Routine.Steps.IsEmpty())
	{
		TraceGoal(Routine, From, Routine.Steps[0].Goal, Lines);
	}
}

void TraceSource(const AMingleSource& Source, TArray<FMingleGuideLine>& Lines)
{
	const FVector Signs[] = {
		FVector(1.0, 1.0, 0.0), FVector(-1.0, 1.0, 0.0), FVector(-1.0, -1.0, 0.0), FVector(1.0, -1.0, 0.0)};
	const FVector Centre = Source.GetActorLocation();
	for (int32 Index = 0; Index < 4; ++Index)
	{
		Lines.Add({Centre + Signs[Index] * Source.Extent, Centre + Signs[(Index + 1) % 4] * Source.Extent,
			Source.bEnabled ? FColor::Orange : FColor::White});
	}
	TraceGoal(Source, Centre, Source.Goal, Lines);
}
}

TArray<FMingleGuideLine> UMingleGuideComponent::GetLines() const
{
	TArray<FMingleGuideLine> Lines;
	if (const UMingleStimulusComponent* Stimulus = Cast<UMingleStimulusComponent>(this))
	{
		TraceCircle(GetComponentLocation(), Stimulus->Radius, FColor::Magenta, Lines);
	}
	else if (const AMinglePlace* Place = Cast<AMinglePlace>(GetOwner()))
	{
		TracePlace(*Place, Lines);
	}
	else if (const AMingleRoutine* Routine = Cast<AMingleRoutine>(GetOwner()))
	{
		TraceRoutine(*Routine, Lines);
	}
	else if (const AMingleSource* Source = Cast<AMingleSource>(GetOwner()))
	{
		TraceSource(*Source, Lines);
	}
	else if (const ASocialGroup* Group = Cast<ASocialGroup>(GetOwner()))
	{
		TraceGroup(*Group, Lines);
	}
	else if (const AMingleWall* Wall = Cast<AMingleWall>(GetOwner()))
	{
		TraceWall(*Wall, Lines);
	}
	else if (const AMingleLink* Link = Cast<AMingleLink>(GetOwner()))
	{
		TraceLink(*Link, Lines);
	}
	else if (const AMingleZone* Zone = Cast<AMingleZone>(GetOwner()))
	{
		TraceZone(*Zone, Lines);
	}
	return Lines;
}
