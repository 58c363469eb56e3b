#include "MingleGuideComponent.h"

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

void TraceCircle(const FVector& Centre, double Radius, const FColor& Colour, TArray<FMingleGuideLine>& Lines)
{
	const auto PointAt = [&Centre, Radius](int32 Index)
	{ return Centre + FRotator(0.0, 360.0 * Index / CircleSegments, 0.0).Vector() * Radius; };
	for (int32 Index = 0; Index < CircleSegments; ++Index)
	{
		Lines.Add({PointAt(Index), PointAt(Index + 1), Colour});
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
		const auto Step = [&Zone](double Turn, double Length)
		{ return FRotator(0.0, Zone.GetActorRotation().Yaw + Turn, 0.0).Vector() * Length; };
		const FVector Tip = Zone.GetActorLocation() + Step(0.0, 100.0);
		Lines.Add({Tip, Zone.GetActorLocation(), Colour});
		Lines.Add({Tip, Tip + Step(150.0, 30.0), Colour});
		Lines.Add({Tip, Tip + Step(-150.0, 30.0), Colour});
	}
}
}

TArray<FMingleGuideLine> UMingleGuideComponent::GetLines() const
{
	TArray<FMingleGuideLine> Lines;
	if (const ASocialGroup* Group = Cast<ASocialGroup>(GetOwner()))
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
