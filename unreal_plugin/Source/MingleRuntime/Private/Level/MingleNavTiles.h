#pragma once

#include "CoreMinimal.h"
#include "MingleGroundMesh.h"
#include "Templates/PimplPtr.h"

class ANavigationData;

struct FMingleNavLink
{
	FVector Start;
	FVector End;
	bool bOneWay;

	/** False if the link is switched off, or if an end has no mesh under it. */
	bool bUsable;
};

struct FMingleNavTile
{
	FMingleGroundMesh Ground;
	TArray<FMingleNavLink> Links;
};

/**
 * The tiles of a Recast navigation mesh, by their slots in its pool. It lasts for one frame. The calls that it makes
 * differ between engines, so MingleRuntime.Build.cs can switch it off; it then finds no tiles in any mesh.
 */
class FMingleNavTiles
{
public:
	static bool CanRead(const ANavigationData* Data);

	/** Data is one that can be read. */
	explicit FMingleNavTiles(const ANavigationData& Data);

	int32 NumSlots() const;

	/** A number that changes whenever the slot's tile is built again or replaced, and is 0 for an empty slot. */
	uint64 FingerprintOf(int32 Slot) const;

	/** The slot must not be empty. */
	FMingleNavTile Read(int32 Slot) const;

private:
	struct FPool;
	TPimplPtr<FPool> Pool;
};
