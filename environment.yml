# For macOS, where pip would have to compile PyBullet. See docs/installing.md.
name: tower-swivel
channels:
  - conda-forge
  # Anaconda's own channels stop at their terms of service.
  - nodefaults
dependencies:
  - python=3.11
  # conda-forge's newest, numbered as Bullet is: this is PyBullet 3.2.5.
  - pybullet=3.25
  - numpy=2.4.6
  - pip
  - pip:
      - babel==2.19.0
      - chardet==7.7.0
      - filelock==4.7.0
      - msgspec==0.23.0
      - openskill==6.2.0
      - panda3d==1.10.16
      - pillow==13.0.0
      - platformdirs==4.16.0
      - pysdl2==0.9.17
      - pysdl2-dll==2.32.10
      - screeninfo==0.9.0
      - tqdm==4.70.2
      - ursina==7.0.0
