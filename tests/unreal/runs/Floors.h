// Ground for the runs that need some.
#pragma once

#include "MingleGroundMesh.h"

/** A level piece of ground of two triangles, which reaches from -500 to 500 in Y. */
inline FMingleGroundMesh FloorBetween(double LeastX, double GreatestX, double Z = 0.0)
{
	FMingleGroundMesh Mesh;
	Mesh.Vertices = {{LeastX, -500.0, Z}, {GreatestX, -500.0, Z}, {GreatestX, 500.0, Z}, {LeastX, 500.0, Z}};
	Mesh.Indices = {0, 1, 2, 0, 2, 3};
	return Mesh;
}
