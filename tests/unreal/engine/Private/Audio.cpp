#include "Components/AudioComponent.h"
#include "Engine/AssetManager.h"
#include "Engine/StreamableManager.h"
#include "GameFramework/Actor.h"
#include "Kismet/GameplayStatics.h"
#include "Sound/SoundWave.h"
#include "StandIn.h"

namespace
{
std::map<FString, USoundBase*> Disk;
std::vector<std::weak_ptr<FStreamableHandle>> Handles;

void ReportWave(const UAudioComponent& Voice, const StandIn::FWaveEvent& Event, const USoundWave* Wave, double Value)
{
	for (const auto& [Object, Handler] : Event.StandIn)
	{
		if (Event.bStandInReports && Object.IsValid())
		{
			Handler(&Voice, Wave, static_cast<float>(Value));
		}
	}
}

/** The envelope is the mean size of the last 10 ms of samples. */
void ReportPlayback(const UAudioComponent& Voice)
{
	const USoundWave* Wave = Cast<USoundWave>(Voice.StandInSound);
	const double Position = Voice.StandInSound->StandInSeconds - Voice.StandInAudio.SecondsLeft;
	if (!Wave || Position < 0.0)
	{
		return;
	}
	const size_t Window = USoundWave::StandInRate / 100;
	const size_t End = std::min(static_cast<size_t>(Position * USoundWave::StandInRate), Wave->StandInSamples.size());
	double Sum = 0.0;
	for (size_t Index = End - std::min(End, Window); Index < End; ++Index)
	{
		Sum += std::abs(Wave->StandInSamples[Index]) / 32768.0;
	}
	ReportWave(Voice, Voice.OnAudioSingleEnvelopeValueNative, Wave, Sum / Window);
	ReportWave(Voice, Voice.OnAudioPlaybackPercentNative, Wave, Position / Wave->StandInSeconds);
}
}

void StandIn::AddSound(const FString& Path, float Seconds, bool bOpenEnded)
{
	USoundBase* Sound = Disk[Path] = Cast<USoundBase>(Create(USoundBase::StaticClass(), nullptr, Path));
	Sound->StandInSeconds = Seconds;
	Sound->bStandInOpenEnded = bOpenEnded;
}

void StandIn::AddWave(const FString& Path, const std::vector<int16>& Samples)
{
	USoundWave* Wave = Cast<USoundWave>(Create(USoundWave::StaticClass(), nullptr, Path));
	Wave->StandInSamples = Samples;
	Wave->StandInSeconds = static_cast<float>(Samples.size()) / USoundWave::StandInRate;
	Disk[Path] = Wave;
}

bool USoundWave::GetImportedSoundWaveData(
	TArray<uint8>& OutRawPCMData, uint32& OutSampleRate, uint16& OutNumChannels) const
{
	if (StandIn::Process().bPackaged)
	{
		return false;
	}
	OutRawPCMData.Append(
		reinterpret_cast<const uint8*>(StandInSamples.data()), 2 * static_cast<int32>(StandInSamples.size()));
	OutSampleRate = StandInRate;
	OutNumChannels = 1;
	return true;
}

UObject* FSoftObjectPath::TryLoad() const
{
	::StandIn::Require(::StandIn::Process().bCooking, "the game waited for an asset to load");
	return Disk[StandIn];
}

UObject* StandIn::FindAsset(const FString& Path)
{
	for (const std::weak_ptr<FStreamableHandle>& Weak : Handles)
	{
		const std::shared_ptr<FStreamableHandle> Handle = Weak.lock();
		if (Handle && Handle->HasLoadCompleted() && Handle->StandInPaths.Contains(FSoftObjectPath(Path)))
		{
			return Disk[Path];
		}
	}
	return nullptr;
}

FStreamableManager& UAssetManager::GetStreamableManager()
{
	static FStreamableManager Manager;
	return Manager;
}

TSharedPtr<FStreamableHandle> FStreamableManager::RequestAsyncLoad(
	TArray<FSoftObjectPath> TargetsToStream, FStreamableDelegate)
{
	StandIn::Require(!TargetsToStream.IsEmpty(), "nothing was asked to be loaded");
	++StandIn::Process().LoadRequests;
	const TSharedPtr<FStreamableHandle> Handle =
		MakeShared<FStreamableHandle>(TargetsToStream, StandIn::Process().FramesToLoad);
	Handles.push_back(Handle.StandIn);
	return Handle;
}

void StandIn::TickLoading()
{
	for (const std::weak_ptr<FStreamableHandle>& Weak : Handles)
	{
		if (const std::shared_ptr<FStreamableHandle> Handle = Weak.lock())
		{
			--Handle->StandInFramesLeft;
		}
	}
}

double UGameplayStatics::GetAudioTimeSeconds(const UObject* WorldContextObject)
{
	return WorldContextObject->GetWorld()->StandInLevel->AudioTime;
}

class FAudioDevice
{
};

FAudioDevice* UWorld::GetAudioDeviceRaw() const
{
	static FAudioDevice Device;
	return GetNetMode() == NM_DedicatedServer ? nullptr : &Device;
}

void UGameplayStatics::PrimeSound(USoundBase* InSound)
{
	InSound->bStandInPrimed = true;
}

void UAudioComponent::Play()
{
	if (StandInSound && GetWorld()->GetAudioDeviceRaw())
	{
		// A sound begins a buffer late, and later still if its first chunk must be read from the disk.
		const double Delay = StandInSound->bStandInPrimed ? 0.04 : 0.1;
		StandInAudio.Sound = StandInSound->GetName();
		StandInAudio.Socket = StandInScene.ParentSocket;
		StandInAudio.SecondsLeft = StandInSound->StandInSeconds + Delay;
		StandInAudio.bReportsEnvelope = StandInAudio.bEnvelopeBound;
		for (StandIn::FWaveEvent* Event : {&OnAudioSingleEnvelopeValueNative, &OnAudioPlaybackPercentNative})
		{
			Event->bStandInReports = !Event->StandIn.empty();
		}
		GetWorld()->StandInLevel->Voices.push_back(this);
	}
}

void UAudioComponent::Stop()
{
	GetWorld()->StandInLevel->SoundsCutOff += IsPlaying();
	StandInAudio.SecondsLeft = 0.0;
	if (bAutoDestroy)
	{
		DestroyComponent();
	}
}

void StandIn::TickAudio(FLevel& Level, float Seconds)
{
	Level.AudioTime += Seconds;
	for (const TWeakObjectPtr<UAudioComponent>& Voice : Level.Voices)
	{
		if (Voice.IsValid() && (Voice->StandInAudio.SecondsLeft -= Seconds) <= 0.0)
		{
			Voice->Stop();
		}
		else if (Voice.IsValid())
		{
			ReportPlayback(*Voice.Get());
		}
	}
	std::erase(Level.Voices, nullptr);
}
