// The parts of a level, as the library takes them.
#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class AMingleLink;
class AMingleZone;
struct FMingleGroundMesh;

/** A piece of ground, with the arrays that its definition points to. */
class FMingleGroundDef
{
public:
	FMingleGroundDef() = default;
	/** Occluder corners that make no whole triangle are left out. */
	explicit FMingleGroundDef(const FMingleGroundMesh& Ground);

	MingleStatus Check() const;
	MingleStatus AddTo(MingleWorld* World, MingleGroundId& OutId) const;
	/** A hash of the whole piece, by which it is known in a snapshot. */
	uint64 GetTag() const { return Tag; }

private:
	MingleGroundDef Get() const;

	TArray<MingleVec3> Vertices;
	TArray<uint32> Indices;
	TArray<uint32> PolygonSizes;
	TArray<MingleTriangle> Occluders;
	float Inset = 0.0f;
	float Headroom = 0.0f;
	uint64 Tag = 0;
};

class FMingleLinkDef
{
public:
	using FActor = AMingleLink;

	FMingleLinkDef() = default;
	explicit FMingleLinkDef(const AMingleLink& Link);

	bool Differs(const FMingleLinkDef& Other) const;
	MingleStatus AddTo(MingleWorld* World, MingleLinkId& OutId) const;
	static void Remove(MingleWorld* World, uint64 Id);
	static void RemoveAll(MingleWorld* World);

private:
	MingleLinkDef Def = {};
};

class FMingleZoneDef
{
public:
	using FActor = AMingleZone;

	FMingleZoneDef() = default;
	explicit FMingleZoneDef(const AMingleZone& Zone);

	bool Differs(const FMingleZoneDef& Other) const;
	MingleStatus AddTo(MingleWorld* World, MingleZoneId& OutId) const;
	static void Remove(MingleWorld* World, uint64 Id);
	static void RemoveAll(MingleWorld* World);

private:
	/** Everything but the outline. */
	MingleZoneDef Def = {};
	TArray<FVector> Outline;
};
