// Ground for the runs that need some.
#pragma once

#include "Harness.h"
#include "MingleGroundMesh.h"

/** A level piece of ground of two triangles, which reaches from -500 to 500 in Y. */
inline FMingleGroundMesh FloorBetween(double LeastX, double GreatestX, double Z = 0.0)
{
	FMingleGroundMesh Mesh;
	Mesh.Vertices = {{LeastX, -500.0, Z}, {GreatestX, -500.0, Z}, {GreatestX, 500.0, Z}, {LeastX, 500.0, Z}};
	Mesh.Indices = {0, 1, 2, 0, 2, 3};
	return Mesh;
}

/** Ten steps of 18 cm that rise along X from X = 500 to a landing, which reaches from X = 800 to 1300. */
inline void BuildStairs(StandIn::FLevel& Level)
{
	for (int32 Step = 0; Step < 10; ++Step)
	{
		Level.Solids.push_back({{{500.0 + 30.0 * Step, -150.0, 0.0}, {1300.0, 150.0, 18.0 * (Step + 1)}}});
	}
}

/** How far an actor's feet are above the surface beneath them, or below the one that they have sunk into. */
inline double FloatOf(const AActor* Actor)
{
	const FVector Feet = Actor->GetActorLocation() - FVector(0.0, 0.0, Cast<ACharacter>(Actor) ? 88.0 : 0.0);
	return Feet.Z - StandIn::SurfaceUnder(*Actor->GetWorld()->StandInLevel, Feet + FVector(0.0, 0.0, 100.0));
}
