#pragma once

#include "CoreMinimal.h"
#include "MingleFaceTypes.h"
#include "MingleTypes.h"

class FMingleFaceClip;

/** A face animation, or why there is none. A line that has no animation to play has neither. */
struct FMingleLoadedFace
{
	TSharedPtr<FMingleFaceClip> Clip;
	FString Problem;
};

/**
 * Keeps the face animations of a dialogue's lines. The editor reads a line's Animation File, or else finds the visemes
 * of its sound. A packaged game has neither loose files nor raw samples, so cooking stores the same in the group.
 */
class FMingleLineFaces
{
public:
	explicit FMingleLineFaces(const TArray<FMingleCookedFace>& InCooked)
		: Cooked(InCooked)
	{
	}

	/** Reads a face file, whose path is whole or starts at the project's Content folder. */
	static FMingleLoadedFace LoadFile(const FString& AnimationFile);

#if WITH_EDITOR
	/** What a packaged game needs for these lines. A line whose animation cannot be had is left out. */
	static TArray<FMingleCookedFace> Cook(const TArray<FMingleDialogueLine>& Lines);
#endif

	/** Loads a line's animation, unless that has been done. A sound gives visemes only once it is loaded itself. */
	FMingleLoadedFace Load(const FMingleDialogueLine& Line);

	void Reset() { Loaded.Reset(); }

private:
	const TArray<FMingleCookedFace>& Cooked;
	TMap<FString, FMingleLoadedFace> Loaded;
};
