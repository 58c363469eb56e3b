#include "Level/MingleLineFaces.h"

#include "Library/MingleFaceClip.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Sound/SoundWave.h"

namespace
{
FString FaceKeyOf(const FMingleDialogueLine& Line)
{
	return Line.AnimationFile.IsEmpty() ? Line.Audiofile.ToString() : Line.AnimationFile;
}

bool ReadFaceFile(const FString& AnimationFile, TArray<uint8>& OutBytes)
{
	const FString Path =
		FPaths::IsRelative(AnimationFile) ? FPaths::Combine(FPaths::ProjectContentDir(), AnimationFile) : AnimationFile;
	return FPaths::FileExists(Path) && FFileHelper::LoadFileToArray(OutBytes, *Path);
}

FMingleLoadedFace ParseFace(const FString& Key, const TArray<uint8>& Bytes)
{
	FMingleLoadedFace Face;
	FString Cause;
	Face.Clip = FMingleFaceClip::Parse(Bytes, Cause);
	if (!Face.Clip.IsValid())
	{
		Face.Problem = FString::Printf(TEXT("the Animation File %s cannot be played: %s."), *Key, *Cause);
	}
	return Face;
}

/** Null unless this is the editor and the sound is a wave. A cue or a MetaSound has no samples of its own. */
TSharedPtr<FMingleFaceClip> FindVisemes(const UObject* Sound)
{
#if WITH_EDITOR
	const USoundWave* Wave = Cast<USoundWave>(Sound);
	TArray<uint8> Pcm;
	uint32 SampleRate = 0;
	uint16 Channels = 0;
	if (Wave && Wave->GetImportedSoundWaveData(Pcm, SampleRate, Channels))
	{
		// The engine keeps every imported sound as 16-bit samples, with the low byte first.
		TArray<float> Samples;
		Samples.SetNumUninitialized(Pcm.Num() / 2);
		for (int32 Index = 0; Index < Samples.Num(); ++Index)
		{
			Samples[Index] =
				static_cast<float>(static_cast<int16>(Pcm[2 * Index] | Pcm[2 * Index + 1] << 8)) / 32768.0f;
		}
		return FMingleFaceClip::FromSamples(Samples, SampleRate, Channels);
	}
#endif
	return nullptr;
}
}

FMingleLoadedFace FMingleLineFaces::LoadFile(const FString& AnimationFile)
{
	if (TArray<uint8> Bytes; ReadFaceFile(AnimationFile, Bytes))
	{
		return ParseFace(AnimationFile, Bytes);
	}
	return {nullptr,
		FString::Printf(TEXT("the Animation File %s cannot be read. Give its path from the project's Content folder."),
			*AnimationFile)};
}

#if WITH_EDITOR
TArray<FMingleCookedFace> FMingleLineFaces::Cook(const TArray<FMingleDialogueLine>& Lines)
{
	TArray<FMingleCookedFace> Faces;
	for (const FMingleDialogueLine& Line : Lines)
	{
		FMingleCookedFace Face;
		Face.Key = FaceKeyOf(Line);
		if (Face.Key.IsEmpty() ||
			Faces.ContainsByPredicate([&Face](const FMingleCookedFace& Each) { return Each.Key == Face.Key; }))
		{
			continue;
		}
		if (!Line.AnimationFile.IsEmpty())
		{
			ReadFaceFile(Line.AnimationFile, Face.Bytes);
		}
		else if (const TSharedPtr<FMingleFaceClip> Clip = FindVisemes(Line.Audiofile.ToSoftObjectPath().TryLoad());
				 Clip.IsValid())
		{
			Face.Bytes = Clip->Write();
		}
		if (!Face.Bytes.IsEmpty())
		{
			Faces.Add(MoveTemp(Face));
		}
	}
	return Faces;
}
#endif

FMingleLoadedFace FMingleLineFaces::Load(const FMingleDialogueLine& Line)
{
	const FString Key = FaceKeyOf(Line);
	if (const FMingleLoadedFace* Known = Loaded.Find(Key))
	{
		return *Known;
	}
	FMingleLoadedFace Face;
	if (const FMingleCookedFace* Stored =
			Cooked.FindByPredicate([&Key](const FMingleCookedFace& Each) { return Each.Key == Key; }))
	{
		Face = ParseFace(Key, Stored->Bytes);
	}
	else if (!Line.AnimationFile.IsEmpty())
	{
		Face = LoadFile(Line.AnimationFile);
	}
	else if (const USoundBase* Sound = Line.Audiofile.Get())
	{
		Face.Clip = FindVisemes(Sound);
	}
	else
	{
		return Face;
	}
	Loaded.Add(Key, Face);
	return Face;
}
