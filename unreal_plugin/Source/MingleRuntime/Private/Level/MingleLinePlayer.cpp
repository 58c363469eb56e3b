#include "Level/MingleLinePlayer.h"

#include "Components/AudioComponent.h"
#include "Engine/AssetManager.h"
#include "Engine/StreamableManager.h"
#include "GameFramework/Actor.h"
#include "Kismet/GameplayStatics.h"
#include "Library/MingleErrors.h"
#include "Sound/SoundBase.h"
#include "VHFaceAnimation.h"
#include "VHSpeech.h"

namespace
{
bool ShowsFace(const AActor& Actor)
{
	return Actor.GetNetMode() != NM_DedicatedServer && Actor.FindComponentByClass<UVHFaceAnimation>();
}
}

void FMingleLinePlayer::Load(const TArray<FMingleDialogueLine>& Lines)
{
	Faces.Reset();
	TArray<FSoftObjectPath> Paths;
	for (const FMingleDialogueLine& Each : Lines)
	{
		if (!Each.Audiofile.IsNull())
		{
			Paths.AddUnique(Each.Audiofile.ToSoftObjectPath());
		}
	}
	if (Paths.IsEmpty())
	{
		Sounds.Reset();
		return;
	}
	Sounds = UAssetManager::GetStreamableManager().RequestAsyncLoad(MoveTemp(Paths), FStreamableDelegate());
}

void FMingleLinePlayer::LoadFacesFor(const AActor& Member, const TArray<FMingleDialogueLine>& Lines)
{
	if (ShowsFace(Member))
	{
		for (const FMingleDialogueLine& Each : Lines)
		{
			Faces.Load(Each);
		}
	}
}

void FMingleLinePlayer::Start(const AActor& Speaker, const FMingleDialogueLine& InLine)
{
	Line = InLine;
	Speech = Speaker.FindComponentByClass<UVHSpeech>();
	if (!Speech.IsValid())
	{
		WarnOnce(FString::Printf(
			TEXT("%s speaks without a sound. Add a VHSpeech component to it."), *Mingle::NameOf(&Speaker)));
	}
	Stage = EStage::Loading;
	SoundIfLoaded();
}

void FMingleLinePlayer::Prime(const FMingleDialogueLine& Next)
{
	if (USoundBase* Sound = Next.Audiofile.Get())
	{
		UGameplayStatics::PrimeSound(Sound);
	}
}

void FMingleLinePlayer::Stop(bool bInterrupted)
{
	// A sound begins a little after it is asked for, and later again on a client. These seconds of it may overrun.
	constexpr double LongestOverrun = 0.5;
	const bool bNearlyOver = EndTime - UGameplayStatics::GetAudioTimeSeconds(&Group) < LongestOverrun;
	Stage = EStage::Silent;
	if (UVHSpeech* Speaker = Speech.Get())
	{
		Speaker->End(bInterrupted, !bInterrupted && bNearlyOver);
	}
}

bool FMingleLinePlayer::Update()
{
	if (Stage == EStage::Loading)
	{
		SoundIfLoaded();
	}
	if (Stage != EStage::Sounding || Line.Seconds > 0.0f || Line.Audiofile.IsNull())
	{
		return false;
	}
	// The clock decides where it can, because a server may have no audio device, and a far voice may be culled.
	const UAudioComponent* Voice = Speech.IsValid() ? Speech->Voice.Get() : nullptr;
	if (bEndsWithVoice ? Voice && Voice->IsPlaying() : UGameplayStatics::GetAudioTimeSeconds(&Group) < EndTime)
	{
		return false;
	}
	Stage = EStage::Silent;
	return true;
}

void FMingleLinePlayer::SoundIfLoaded()
{
	USoundBase* Sound = Line.Audiofile.Get();
	if (!Sound && !Line.Audiofile.IsNull())
	{
		if (Sounds.IsValid() && !Sounds->HasLoadCompleted())
		{
			return;
		}
		WarnOnce(FString::Printf(
			TEXT("the sound %s cannot be loaded. Choose another Audiofile in Dialogues."), *Line.Audiofile.ToString()));
	}

	const float Duration = Sound ? Sound->GetDuration() : 0.0f;
	Stage = EStage::Sounding;
	EndTime = UGameplayStatics::GetAudioTimeSeconds(&Group) + Duration;
	bEndsWithVoice = false;
	if (UVHSpeech* Speaker = Speech.Get())
	{
		const FMingleLoadedFace Face = ShowsFace(*Speaker->GetOwner()) ? Faces.Load(Line) : FMingleLoadedFace();
		if (!Face.Problem.IsEmpty())
		{
			WarnOnce(Face.Problem);
		}
		Speaker->Begin(Sound, FString(Line.AnimationFile), Face.Clip);
	}

	// A sound of no fixed length, such as a MetaSound, claims hours. No line is that long.
	constexpr float LongestLine = 3600.0f;
	if (Duration > LongestLine && Line.Seconds <= 0.0f)
	{
		bEndsWithVoice = Speech.IsValid() && Speech->Voice.IsValid();
		if (!bEndsWithVoice)
		{
			WarnOnce(FString::Printf(
				TEXT("the sound %s has no fixed length, and is not heard here. Set its line's Seconds."),
				*Line.Audiofile.ToString()));
		}
	}
}

void FMingleLinePlayer::WarnOnce(const FString& Problem)
{
	if (!Warnings.Contains(Problem))
	{
		Warnings.Add(Problem);
		Mingle::Warn(&Group, Problem);
	}
}
