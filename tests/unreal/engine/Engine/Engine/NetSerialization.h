// Evidence: public game code.
#pragma once

#include "CoreMinimal.h"

/** The engine sends it in whole centimetres. */
struct FVector_NetQuantize : FVector
{
	FVector_NetQuantize(const FVector& InVec)
		: FVector(InVec)
	{
	}

	template <typename ArchiveType>
	void StandInSerialise(ArchiveType& Archive)
	{
		Archive.Each(X, Y, Z);
	}
};
