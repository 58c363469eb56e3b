// Evidence: PCGEx, Tempo.
#pragma once

#include "CoreTypes.h"

struct FRandomStream
{
	FRandomStream(int32 Seed)
		: State(static_cast<uint32>(Seed))
	{
	}

	double FRandRange(double Least, double Most) const
	{
		State = State * 6364136223846793005ULL + 1442695040888963407ULL;
		return Least + (Most - Least) * std::ldexp(static_cast<double>(State >> 11), -53);
	}

private:
	mutable uint64 State;
};
